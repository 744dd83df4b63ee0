package fillomino

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/gen/internal/v1/grade"
	"github.com/gridproof/gridproof/puzzle"
)

// The techniques that ask how an unfinished group can grow.
var (
	oneWayOut      = grade.Technique{Name: "one way out", Tier: puzzle.Easy}
	justEnoughRoom = grade.Technique{Name: "just enough room", Tier: puzzle.Easy}
	alwaysCovered  = grade.Technique{Name: "always covered", Tier: puzzle.Medium}
	cutCell        = grade.Technique{Name: "cut cell", Tier: puzzle.Medium}
	alwaysBordered = grade.Technique{Name: "always bordered", Tier: puzzle.Medium}
)

// maxCut is the most missing cells for which a group's cut cells are sought.
const maxCut = 64

// oneWayOut extends a group through its only exit.
func (b *Board) oneWayOut(cell int) {
	number, exits := b.Number(cell), b.Exits(cell)
	switch len(exits) {
	case 0:
		b.fail(cramped, cell)
	case 1:
		exit := exits[0]
		b.fill(oneWayOut, func() string {
			return fmt.Sprintf("The %s is unfinished and can only grow into %s.", b.group(cell), b.list(exit))
		}, number, exit)
	default:
		b.agenda.watch(exits[0], about(number))
		b.agenda.watch(exits[1], about(number))
	}
}

// justEnoughRoom gives a group all the cells it can get to, if it needs them all.
func (b *Board) justEnoughRoom(cell int) {
	s, number := &b.shape, b.Number(cell)
	if s.start(cell, number); !b.finishable(cell) || s.missing() < 0 {
		return
	}
	for _, spare := range slices.Backward(s.rim) {
		if !s.holds(spare) {
			b.agenda.watch(spare, about(number))
			return
		}
	}
	b.picked = append(b.picked[:0], s.rim...)
	b.fill(justEnoughRoom, func() string {
		return fmt.Sprintf("The %s has room for exactly %d cells, so it takes %s.", b.group(cell), number, b.list(b.picked...))
	}, number, b.picked...)
}

// finishable completes the shape just started at a group, or records the flaw.
func (b *Board) finishable(cell int) bool {
	if !b.shape.complete() {
		b.fail(cramped, cell)
		return false
	}
	b.watchShape()
	return true
}

// alwaysCovered gives a group the cells that it cannot be finished without.
func (b *Board) alwaysCovered(cell int) {
	s, number := &b.shape, b.Number(cell)
	s.start(cell, number)
	missing := s.missing()
	if missing > maxCut {
		return
	}
	covered := b.common(cell, s.holds, func(other int) bool {
		s.startWithout(cell, number, other)
		return s.complete()
	})
	if len(covered) == 0 {
		return
	}
	technique, sentence := alwaysCovered, "Every way to finish the %s covers %s."
	if missing > maxShaped {
		technique, sentence = cutCell, "The %s has too little room unless it takes %s."
	}
	b.fill(technique, func() string { return fmt.Sprintf(sentence, b.group(cell), b.list(covered...)) }, number, covered...)
}

// alwaysBordered bans a group's number from the cells that lie beside it however
// it is finished.
func (b *Board) alwaysBordered(cell int) {
	s, number := &b.shape, b.Number(cell)
	if s.start(cell, number); s.missing() > maxShaped || number > MaxBan {
		return
	}
	bordered := b.common(cell, s.borders, func(other int) bool {
		// A shape must take in a cell that holds its number, or keep clear of it.
		b.squares[other].number = int32(number)
		s.start(cell, number)
		found := s.complete()
		b.squares[other].number = 0
		return found
	})
	if len(bordered) > 0 {
		b.ruleOut(alwaysBordered, func() string {
			return fmt.Sprintf("Every way to finish the %s borders %s, which therefore cannot be %d.", b.group(cell), b.list(bordered...), number)
		}, number, bordered...)
	}
}

// common returns the empty cells of which something is true in every way to
// finish the shape just started at a group. Rather than list the ways, it takes
// one and looks for a counter-example to each cell that is still in doubt.
func (b *Board) common(cell int, isTrue, counter func(other int) bool) []int {
	if !b.finishable(cell) {
		return nil
	}
	isFalse := func(other int) bool { return !isTrue(other) }
	b.picked = append(b.picked[:0], b.shape.rim...)
	cells := slices.DeleteFunc(b.picked, isFalse)
	for proven := 0; proven < len(cells); {
		if counter(cells[proven]) {
			b.watchShape()
			cells = slices.DeleteFunc(cells, isFalse)
		} else {
			proven++
		}
	}
	return cells
}
