package nurimisaki

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// NoOpenBlock shades the last cell of a 2×2 block.
func (m *model) NoOpenBlock() logic.Technique {
	return logic.Technique{
		Named: logic.Named{Name: "no open block", Tier: puzzle.Easy,
			Tip: "When three cells of a 2×2 block are unshaded, the fourth is shaded."},
		Wake: func(v logic.Var, due *logic.Subjects) {
			if v < m.Cells && m.Is(v, unshaded) {
				due.Add(int(v))
			}
		},
		Apply: func(subject int) {
			cell, ring := logic.Cell(subject), &m.Ring[subject]
			for corner := 1; corner < 8 && m.Is(cell, unshaded); corner += 2 {
				others := [3]logic.Cell{ring[corner-1], ring[corner], ring[(corner+1)%8]}
				for i, last := range others {
					if ring[corner] != logic.Outside && m.Is(others[(i+1)%3], unshaded) && m.Is(others[(i+2)%3], unshaded) {
						m.Set(last, shaded)
						m.Conclude(func() string {
							return fmt.Sprintf("Leaving %v unshaded would complete a 2×2 block, so it is shaded.", m.At[last])
						})
					}
				}
			}
		},
	}
}
