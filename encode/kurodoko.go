package encode

import "github.com/gridproof/gridproof/encode/internal/cnf"

var (
	kurodokoSight = &cnf.Group{Says: "a clue sees a cell just if that and all before it are unshaded"}
	kurodokoCount = &cnf.Group{Says: "a number counts the cells that it sees, with its own"}
)

var sees = &cnf.Meaning{Says: "no cell from {cell} to {cell} is shaded"}

func encodeKurodoko(b *board) rules {
	s := newScattered(b, b.isBlank)
	for cell, clue := range b.Clues {
		number, ok := clue.Number()
		if !ok {
			continue
		}
		var views [headings]cnf.Tally
		for h := range headings {
			// With as many cells as the number, a view is already too long.
			ray := b.ray(cell, h)
			views[h] = b.view(s.shading, cell, ray[:min(len(ray), number)])
		}
		b.ExactTotal(kurodokoCount, number-1, views[:])
	}
	return s
}

// view counts the cells of a ray that come before its first shaded one.
func (b *board) view(shaded shading, from int, ray []int) cnf.Tally {
	view, before := make(cnf.Tally, len(ray)), cnf.True
	for i, cell := range ray {
		switch {
		case shaded[cell] == cnf.False:
			view[i] = before
		case before == cnf.True:
			view[i] = -shaded[cell]
		default:
			view[i] = b.NewVar(sees, from, cell)
			b.Add(kurodokoSight, -view[i], before)
			b.Add(kurodokoSight, -view[i], -shaded[cell])
			b.Add(kurodokoSight, view[i], -before, shaded[cell])
		}
		before = view[i]
	}
	return view
}
