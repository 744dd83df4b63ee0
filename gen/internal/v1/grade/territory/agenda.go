package territory

import "math/bits"

// tacticSet has a bit for each of a board's tactics, the weakest lowest.
type tacticSet uint8

// Every board's first two tactics, and all of them.
const (
	narrowing    tacticSet = 1 << 0
	soleReaching tacticSet = 1 << 1
	everyTactic            = ^tacticSet(0)
)

// agenda lists, for each tactic, the clues that have changed since it last
// looked at them. It keeps the work in proportion to the changes, and being
// first in, first out, it follows the nearest consequences first.
type agenda struct {
	queues  [8]queue
	waiting []tacticSet // for each clue, the queues that hold it
	busy    tacticSet   // the queues that are not empty
	active  tacticSet   // the tactics in use; the others' queues stand still
}

type queue struct {
	clues []int
	head  int
}

// reset lists every clue for all the given tactics but narrowing, which loading has done.
func (a *agenda) reset(tactics tacticSet, clues int) {
	a.active = everyTactic
	a.drop()
	a.waiting = Filled(a.waiting, clues, 0)
	a.active = tactics
	for clue := range clues {
		a.add(clue, ^narrowing)
	}
}

func (a *agenda) add(clue int, tactics tacticSet) {
	tactics &= a.active &^ a.waiting[clue]
	a.waiting[clue] |= tactics
	a.busy |= tactics
	for ; tactics != 0; tactics &= tactics - 1 {
		q := &a.queues[tactics.weakest()]
		q.clues = append(q.clues, clue)
	}
}

// pending reports whether an active tactic has work.
func (a *agenda) pending() bool { return a.busy&a.active != 0 }

// next removes and returns the oldest entry of the weakest tactic with work.
func (a *agenda) next() (tactic, clue int) {
	tactic = (a.busy & a.active).weakest()
	q := &a.queues[tactic]
	clue = q.clues[q.head]
	a.waiting[clue] &^= 1 << tactic
	if q.head++; q.head == len(q.clues) {
		q.clues, q.head = q.clues[:0], 0
		a.busy &^= 1 << tactic
	}
	return tactic, clue
}

// drop forgets the work of the active tactics.
func (a *agenda) drop() {
	for a.pending() {
		a.next()
	}
}

func (s tacticSet) weakest() int { return bits.TrailingZeros8(uint8(s)) }
