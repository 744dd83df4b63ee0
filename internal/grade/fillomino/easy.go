package fillomino

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/grade"
	"github.com/gridproof/gridproof/puzzle"
)

var (
	oneWayOut      = grade.Technique{Name: "one way out", Tier: puzzle.Easy}
	smallPocket    = grade.Technique{Name: "small pocket", Tier: puzzle.Easy}
	justEnoughRoom = grade.Technique{Name: "just enough room", Tier: puzzle.Easy}
)

// maxSmallPocket is the most cells in a pocket that can be read at a glance.
const maxSmallPocket = 2

// oneWayOut extends a group through its only exit.
func (b *Board) oneWayOut(cell int) {
	number, exits := b.Number(cell), b.Exits(cell)
	switch {
	case len(exits) == 0:
		b.fail(cramped, cell)
	case len(exits) > 1:
		b.agenda.watch(exits[0], about(number))
		b.agenda.watch(exits[1], about(number))
	case b.inChain(exits[0]):
		exit := exits[0]
		b.fill(oneWayOut, func() string {
			return fmt.Sprintf("The %s is unfinished and can only grow into %s.", b.group(cell), b.list(exit))
		}, number, exit)
	}
}

// justEnoughRoom gives a group all the cells it can get to, if it needs them all.
func (b *Board) justEnoughRoom(cell int) {
	s, number := &b.shape, b.Number(cell)
	s.start(cell, number)
	spare := s.flood(number + 1)
	b.watchShape()
	if spare {
		return
	}
	if s.missing() > 0 {
		b.fail(cramped, cell)
		return
	}
	b.suspects = append(b.suspects[:0], s.rim...)
	room := slices.DeleteFunc(b.suspects, func(cell int) bool { return !b.inChain(cell) })
	if len(room) > 0 {
		b.fill(justEnoughRoom, func() string {
			return fmt.Sprintf("The %s has room for exactly %d cells, so it takes %s.", b.group(cell), number, b.list(room...))
		}, number, room...)
	}
}

// smallPocket fills a cell of a small pocket for which one number is left.
func (b *Board) smallPocket(cell int) {
	pocket := b.pocket(cell, maxSmallPocket)
	if pocket == nil {
		return
	}
	for _, member := range pocket {
		b.agenda.watch(member, anyChange)
	}
	size, numbers := len(pocket), b.candidates(cell, pocket)
	if len(numbers) == 0 {
		b.fail(unfilled, cell)
	} else if number := numbers[0]; len(numbers) == 1 && b.inChain(cell) {
		b.fill(smallPocket, func() string {
			if number <= size {
				return fmt.Sprintf("No other number can reach %s or fit in its pocket, so it is %d.", b.list(cell), number)
			}
			return fmt.Sprintf("Only a %d can reach %s, and no new block fits there.", number, b.list(cell))
		}, number, cell)
	}
}

// pocket returns the empty cells connected with one. If there are more than the
// limit, it returns nil and has the running task woken when that may have changed.
func (b *Board) pocket(cell, limit int) []int {
	pocket := append(b.suspects[:0], cell)
	for i := 0; i < len(pocket) && len(pocket) <= limit; i++ {
		for _, next := range &b.neighbours[pocket[i]] {
			if b.squares[next].role == empty && !slices.Contains(pocket, int(next)) {
				pocket = append(pocket, int(next))
			}
		}
	}
	if b.suspects = pocket; len(pocket) <= limit {
		return pocket
	}
	for _, member := range pocket[1 : limit+1] {
		b.agenda.watch(member, filled)
	}
	return nil
}

// candidates returns the numbers that a cell of a pocket might hold: those of
// new blocks no larger than the pocket, and of groups with an exit in it.
func (b *Board) candidates(cell int, pocket []int) []int {
	b.numbers = b.numbers[:0]
	for number := 1; number <= len(pocket); number++ {
		b.propose(cell, number)
	}
	for _, member := range pocket {
		for _, next := range &b.neighbours[member] {
			if number := b.Number(int(next)); number > 0 && b.Allows(member, number) {
				b.propose(cell, number)
			}
		}
	}
	return b.numbers
}

func (b *Board) propose(cell, number int) {
	if b.Allows(cell, number) && !slices.Contains(b.numbers, number) {
		b.numbers = append(b.numbers, number)
	}
}
