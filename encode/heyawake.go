package encode

import "github.com/gridproof/gridproof/encode/internal/cnf"

var (
	heyawakeCount   = &cnf.Group{Says: "a number counts its room's shaded cells"}
	heyawakeBorders = &cnf.Group{Says: "a straight run across two borders has a shaded cell"}
)

func encodeHeyawake(b *board) rules {
	s := newScattered(b, anyCell)
	lits, asked, largest := make([]Lit, 0, b.Area()), 0, 0
	for _, room := range b.rooms().areas {
		if number, ok := b.Clues[room[0].cell].Number(); ok {
			lits = lits[:0]
			for _, v := range room {
				lits = append(lits, s.shading[v.cell])
			}
			b.Exactly(heyawakeCount, number, lits)
			asked, largest = asked+number, max(largest, len(room))
		}
	}
	s.limitWaste(asked, largest)
	b.eachLine(func(line []int) {
		before := -1 // the place just before the last border
		for i := range len(line) - 1 {
			if !b.printed(line[i], line[i+1]) {
				continue
			}
			if before >= 0 {
				lits = lits[:0]
				for _, cell := range line[before : i+2] {
					lits = append(lits, s.shading[cell])
				}
				b.Add(heyawakeBorders, lits...)
			}
			before = i
		}
	})
	return s
}
