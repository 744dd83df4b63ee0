package fillomino

import (
	"slices"

	"github.com/gridproof/gridproof/internal/bitboard"
)

// task is one rule at one cell. Tasks of weaker rules are smaller.
type task int32

// event is a kind of change to an empty cell. Filling the cell is all of them.
type event int

const (
	anyChange event = 0
	filled    event = 1
	events          = 12
)

// about is the event of a number being banned from a cell, or of a group of that
// number growing beside it. The larger numbers share one.
func about(number int) event { return min(filled+event(number), events-1) }

// watch is a task's wish to be run again after an event.
type watch struct {
	task task
	// list is the cell and event; older is the watch before this one on the
	// list, counted from 1.
	list, older int32
}

// agenda knows which tasks might find something. A task that finds nothing
// watches the cells that show why (two exits, say) and sleeps until they change.
type agenda struct {
	pending bitboard.Set
	// stride is the number of tasks of each rule, rounded up to whole words.
	stride int
	// limit is the first task that is not in play.
	limit   task
	running task
	watches []watch
	newest  []int32 // for each list, counted from 1
}

func (a *agenda) reset(area int) {
	a.stride = 64 * bitboard.Words(area)
	a.limit = a.task(len(rules), 0)
	a.pending = zeroed(a.pending, bitboard.Words(int(a.limit)))
	a.newest = zeroed(a.newest, area*events)
	a.watches = a.watches[:0]
}

func zeroed[S ~[]E, E any](s S, length int) S {
	s = slices.Grow(s[:0], length)[:length]
	clear(s)
	return s
}

func (a *agenda) task(rule, cell int) task { return task(rule*a.stride + cell) }

func (a *agenda) add(t task) {
	if t < a.limit {
		a.pending.Add(int(t))
	}
}

// next takes the first pending task of the first few rules.
func (a *agenda) next(rules int) (rule, cell int, found bool) {
	first := a.pending[:rules*a.stride/64].First()
	if first < 0 {
		return 0, 0, false
	}
	a.pending.Remove(first)
	a.running = task(first)
	return first / a.stride, first % a.stride, true
}

// watch has the running task woken by an event at a cell.
func (a *agenda) watch(cell int, e event) {
	list := cell*events + int(e)
	a.watches = append(a.watches, watch{a.running, int32(list), a.newest[list]})
	a.newest[list] = int32(len(a.watches))
}

func (a *agenda) wake(cell int, e event) {
	for at := a.newest[cell*events+int(e)]; at > 0; at = a.watches[at-1].older {
		a.add(a.watches[at-1].task)
	}
}

func (a *agenda) wakeAll(cell int) {
	for e := range event(events) {
		a.wake(cell, e)
	}
}

// rewind goes back to a time when there were so many watches and no task in
// play was pending.
func (a *agenda) rewind(watches int) {
	for i := len(a.watches) - 1; i >= watches; i-- {
		a.newest[a.watches[i].list] = a.watches[i].older
	}
	a.watches = a.watches[:watches]
	clear(a.pending[:a.limit/64])
}
