package technique

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// NoPool keeps the last cell of a 2x2 block unshaded.
func (s Shading) NoPool() logic.Technique {
	return s.noBlockOf(Shaded, logic.Named{Name: "no pool", Tier: puzzle.Easy,
		Tip: "When three cells of a 2×2 block are shaded, the fourth is not."})
}

// NoOpenBlock shades the last cell of a 2x2 block that is otherwise unshaded.
func (s Shading) NoOpenBlock() logic.Technique {
	return s.noBlockOf(Unshaded, logic.Named{Name: "no open block", Tier: puzzle.Easy,
		Tip: "When three cells of a 2×2 block are unshaded, the fourth is shaded."})
}

func (s Shading) noBlockOf(value int, named logic.Named) logic.Technique {
	return logic.Technique{
		Named: named,
		Wake:  func(v logic.Var, due *logic.Subjects) { s.wakeIfHas(value, v, due) },
		Apply: func(subject int) {
			cell := logic.Cell(subject)
			if !s.Is(cell, value) {
				return
			}
			ring := &s.Ring[cell]
			for corner := 1; corner < 8; corner += 2 {
				if ring[corner] != logic.Outside {
					s.avoidBlock(value, cell, [3]logic.Cell{ring[corner-1], ring[corner], ring[(corner+1)%8]})
				}
			}
		},
	}
}

// avoidBlock looks at the block that a cell of some value makes with three others.
func (s Shading) avoidBlock(value int, cell logic.Cell, others [3]logic.Cell) {
	last := logic.Outside
	for _, other := range others {
		switch {
		case s.Is(other, value):
		case last != logic.Outside:
			return
		default:
			last = other
		}
	}
	block := func() string {
		first, last := min(cell, others[0], others[1], others[2]), max(cell, others[0], others[1], others[2])
		return fmt.Sprintf("2×2 block from %v to %v", s.At[first], s.At[last])
	}
	if last == logic.Outside {
		s.Fail(func() string { return fmt.Sprintf("Every cell of the %s %s.", block(), s.States[value]) })
		return
	}
	s.Set(last, 1-value)
	s.Conclude(func() string {
		if value == Unshaded {
			return fmt.Sprintf("The %s cannot be all unshaded, so %v %s.", block(), s.At[last], s.States[Shaded])
		}
		return fmt.Sprintf("Shading %v would complete a 2×2 block, so it %s.", s.At[last], s.States[Unshaded])
	})
}
