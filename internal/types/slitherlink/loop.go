package slitherlink

import (
	"fmt"
	"math/bits"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
)

// tracer follows paths of lines, each once in an epoch.
type tracer struct {
	*model
	// done holds the lines followed in the epoch, and path those of the latest path.
	done, path logic.CellSet
	epoch      logic.Epoch
}

// closing follows the path through a line. If one more side would close it, it
// returns that side, and if it is closed, beyond.
func (t *tracer) closing(start logic.Var) (side logic.Var, found bool) {
	if !t.isSide(start) || !t.Is(start, line) {
		return 0, false
	}
	if t.epoch != t.Epoch() {
		t.epoch = t.Epoch()
		t.done.Reset(t.beyond)
	}
	if t.done.Has(start) {
		return 0, false
	}
	t.path.Reset(t.beyond)
	t.path.Add(start)
	steps, ends := [4]int{-t.Width - 1, 1, t.Width + 1, -1}, t.edges[start].points
	for i, point := range ends {
		for from := slices.Index(t.spokes[point][:], start); ; {
			onwards := t.waysOf(&t.spokes[point]).drawn() &^ (1 << (from & 3))
			if onwards == 0 {
				break
			}
			way := bits.TrailingZeros(onwards) & 3
			v, branches := t.spokes[point][way], onwards&(onwards-1) != 0
			if branches || v == start {
				return t.beyond, !branches
			}
			t.path.Add(v)
			t.done.Add(v)
			point, from = point+steps[way], way^2
		}
		ends[i] = point
	}
	for way, v := range t.spokes[ends[0]] {
		if t.Open(v) && ends[0]+steps[way] == ends[1] {
			return v, true
		}
	}
	return 0, false
}

func (m *model) wakeLine(v logic.Var, due *logic.Subjects) {
	if m.isSide(v) && m.Is(v, line) {
		due.Add(int(v))
	}
}

// keepOpen keeps the path through a line from closing, unless it is the whole loop.
func (t *tracer) keepOpen(subject int) {
	side, found := t.closing(logic.Var(subject))
	if !found {
		return
	}
	if side == t.beyond {
		t.finishLoop(logic.Var(subject))
		return
	}
	t.path.Add(side)
	if !t.leavesOut() {
		t.LookAgain()
		return
	}
	t.mark(side, gap)
	t.conclude(func() string {
		return fmt.Sprintf("A line on %s would close the loop, and leave out other lines or a number.", t.sideName(side))
	})
}

func (t *tracer) finishLoop(start logic.Var) {
	if t.leavesOut() {
		t.Fail(func() string {
			return fmt.Sprintf("The loop through %s is closed, and leaves out other lines or a number.", t.sideName(start))
		})
		return
	}
	for v := t.Cells; v < t.beyond; v++ {
		if t.Open(v) {
			t.mark(v, gap)
		}
	}
	t.conclude(func() string { return "The loop is closed, so every other side is a gap." })
	t.LookAgain()
}

// leavesOut reports whether a number needs a line, or the board has one, that the latest path lacks.
func (t *tracer) leavesOut() bool {
	for cell := range t.Cells {
		needed, _ := t.number(cell)
		for _, v := range &t.sides[cell] {
			if t.path.Has(v) {
				needed--
			} else if t.Is(v, line) {
				return true
			}
		}
		if needed > 0 {
			return true
		}
	}
	return false
}
