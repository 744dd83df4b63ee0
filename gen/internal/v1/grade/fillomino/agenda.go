package fillomino

import (
	"math/bits"
	"slices"
)

// ruleSet is a set of places in the table of rules.
type ruleSet uint16

// task is one rule at one cell.
type task struct {
	cell uint16
	rule uint8
}

// event is a kind of change to an empty cell. Filling the cell is all of them.
type event int

const (
	filled event = 0
	// aboutLarge is shared by the numbers above one digit.
	aboutLarge event = maxDigit + 1
	events           = int(aboutLarge) + 1
)

// about is the event of a number being banned from a cell, or of a group of that
// number growing beside it.
func about(number int) event { return min(event(number), aboutLarge) }

// watch is a task's wish to be run again after an event.
type watch struct {
	task task
	// list stands for the cell and event, and older for the watch before this one
	// on the list.
	list, older int32
}

// agenda knows which tasks might find something. A task that finds nothing
// watches the cells that show why (two exits, say) and sleeps until they change.
type agenda struct {
	// queues hold each rule's pending cells, and pending each cell's rules.
	queues  [16]queue // one for each bit of a ruleSet
	pending []ruleSet
	// busy rules have pending cells. Only rules in play get any.
	busy, inPlay ruleSet
	running      task
	// watches starts with a dummy, so that 0 ends a list.
	watches []watch
	newest  []int32 // of each list
}

type queue struct {
	cells []uint16
	head  int
}

func (a *agenda) reset(area int, inPlay ruleSet) {
	for i := range a.queues {
		a.queues[i] = queue{cells: a.queues[i].cells[:0]}
	}
	a.busy, a.inPlay = 0, inPlay
	a.pending = zeroed(a.pending, area)
	a.newest = zeroed(a.newest, area*events)
	a.watches = zeroed(a.watches, 1)
}

func zeroed[T any](s []T, length int) []T {
	s = slices.Grow(s[:0], length)[:length]
	clear(s)
	return s
}

func (a *agenda) add(t task) {
	if rule := ruleSet(1) << t.rule; rule&a.inPlay&^a.pending[t.cell] != 0 {
		a.pending[t.cell] |= rule
		a.busy |= rule
		a.queues[t.rule].cells = append(a.queues[t.rule].cells, t.cell)
	}
}

// next takes the oldest task of the first of some rules to have any.
func (a *agenda) next(among ruleSet) (t task, found bool) {
	if among &= a.busy; among == 0 {
		return task{}, false
	}
	rule := uint8(bits.TrailingZeros16(uint16(among)))
	q := &a.queues[rule]
	t = task{q.cells[q.head], rule}
	if q.head++; q.head == len(q.cells) {
		*q = queue{cells: q.cells[:0]}
		a.busy &^= 1 << rule
	}
	a.pending[t.cell] &^= 1 << rule
	a.running = t
	return t, true
}

// watch has the running task woken by an event at a cell.
func (a *agenda) watch(cell int, e event) {
	list := cell*events + int(e)
	// Large groups are woken so often that their lists would fill with repeats.
	for at := a.newest[list]; e == aboutLarge && at > 0; at = a.watches[at].older {
		if a.watches[at].task == a.running {
			return
		}
	}
	a.watches = append(a.watches, watch{a.running, int32(list), a.newest[list]})
	a.newest[list] = int32(len(a.watches) - 1)
}

func (a *agenda) wake(cell int, e event) {
	for at := a.newest[cell*events+int(e)]; at > 0; at = a.watches[at].older {
		a.add(a.watches[at].task)
	}
}

func (a *agenda) wakeAll(cell int) {
	for e := range event(events) {
		a.wake(cell, e)
	}
}

// rewind goes back to a time when there were so many watches, and no rule in
// play was busy.
func (a *agenda) rewind(watches int) {
	for _, w := range slices.Backward(a.watches[watches:]) {
		a.newest[w.list] = w.older
	}
	a.watches = a.watches[:watches]
	for a.busy&a.inPlay != 0 {
		a.next(a.inPlay)
	}
}
