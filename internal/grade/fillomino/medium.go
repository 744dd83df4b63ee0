package fillomino

import (
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/internal/grade"
	"github.com/gridproof/gridproof/puzzle"
)

var (
	alwaysCovered  = grade.Technique{Name: "always covered", Tier: puzzle.Medium}
	cutCell        = grade.Technique{Name: "cut cell", Tier: puzzle.Medium}
	onlyFit        = grade.Technique{Name: "only fit", Tier: puzzle.Medium}
	cluelessBlock  = grade.Technique{Name: "clueless block", Tier: puzzle.Medium}
	alwaysBordered = grade.Technique{Name: "always bordered", Tier: puzzle.Medium}
)

const (
	// maxCut is the most missing cells for which a group's cut cells are sought.
	maxCut = 64
	// maxPocket is the largest pocket in which every number is tried. A larger
	// one has room for two sizes of block whose shapes are not looked into.
	maxPocket = maxShaped + 2
)

// alwaysCovered gives a group the cells that it cannot be finished without.
func (b *Board) alwaysCovered(cell int) {
	s, number := &b.shape, b.Number(cell)
	s.start(cell, number)
	missing := s.missing()
	if missing > maxCut {
		return
	}
	covered := b.common(cell, func(other int) bool { return slices.Contains(s.cells, other) }, func(other int) bool {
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
	s.start(cell, number)
	if s.missing() > maxShaped || number > MaxBan {
		return
	}
	borders := func(other int) bool { return s.met[other] == s.visit && !slices.Contains(s.cells, other) }
	bordered := b.common(cell, borders, func(other int) bool {
		// With the number in it, the cell is either taken in or kept clear of.
		b.squares[other].number = int32(number)
		s.start(cell, number)
		found := s.complete()
		b.squares[other].number = 0
		return found
	})
	if len(bordered) > 0 {
		b.ruleOut(alwaysBordered, func() string {
			return fmt.Sprintf("Every way to finish the %s borders %s, which cannot be %d too.", b.group(cell), b.list(bordered...), number)
		}, number, bordered...)
	}
}

// common returns the empty cells of which something holds in every way to finish
// the shape just started at a cell. Rather than list the ways, it takes one and
// asks refute for a counter-example to each cell that is still in doubt.
func (b *Board) common(cell int, holds, refute func(other int) bool) []int {
	if !b.shape.complete() {
		b.fail(cramped, cell)
		return nil
	}
	b.watchShape()
	fails := func(other int) bool { return !holds(other) }
	b.suspects = append(b.suspects[:0], b.shape.rim...)
	suspects := slices.DeleteFunc(b.suspects, fails)
	for proven := 0; proven < len(suspects); {
		if refute(suspects[proven]) {
			b.watchShape()
			suspects = slices.DeleteFunc(suspects, fails)
		} else {
			proven++
		}
	}
	return suspects
}

// onlyFit fills a cell that the blocks of only one number can cover.
func (b *Board) onlyFit(cell int) {
	s := &b.shape
	count, last, joins := 0, 0, false
	twoFit := func(number int) bool {
		if s.start(cell, number); s.complete() {
			b.watchShape()
			count, last = count+1, number
		}
		return count == 2
	}
	// Most cells can hold two of the smallest blocks, whatever their pocket.
	const small = 3
	for number := 1; number <= small; number++ {
		if b.Allows(cell, number) && twoFit(number) {
			return
		}
	}
	pocket := b.pocket(cell, maxPocket)
	if pocket == nil {
		return
	}
	for _, number := range b.candidates(cell, pocket) {
		if number > small && twoFit(number) {
			return
		}
	}
	if count == 0 {
		b.fail(unfilled, cell)
		return
	}
	s.start(cell, last)
	s.complete()
	joins = slices.ContainsFunc(s.cells, func(member int) bool { return b.Number(member) > 0 })
	technique, sentence := cluelessBlock, "No other number can reach %s or form a new block there, so it is %d."
	if joins {
		technique, sentence = onlyFit, "Of all the blocks that could cover %s, only a %d can be finished."
	}
	b.fill(technique, func() string { return fmt.Sprintf(sentence, b.list(cell), last) }, last, cell)
}
