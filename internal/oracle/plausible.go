package oracle

import (
	"math/bits"
	"slices"

	"github.com/gridproof/gridproof/puzzle"
)

// The brute force skips what the clues rule out at a glance. Without that a 4x4
// board has 65,536 shadings or 1.7 million partitions to check.

// limit bounds how many of some cells hold a 1. If it has a centre, they count
// only while that cell holds the given value.
type limit struct {
	among       cells
	least, most int
	centre      cells
	given       cells // the centre if it holds a 1, else none
}

// broken reports whether the cells decided so far are enough to break the limit.
func (l limit) broken(ones cells, decided int) bool {
	if l.centre>>decided != 0 || ones&l.centre != l.given {
		return false
	}
	count := (ones & l.among).count()
	return count > l.most || count+(l.among>>decided).count() < l.least
}

func exactly(count int, among cells) limit { return limit{among: among, least: count, most: count} }

func setOf(list []int) (set cells) {
	for _, cell := range list {
		set |= 1 << cell
	}
	return set
}

func cluedCells(p puzzle.Puzzle) (clued cells) {
	for position, clue := range p.Clues {
		if clue != puzzle.Blank {
			clued |= 1 << p.Touched(position)[0]
		}
	}
	return clued
}

var shadedInRoom = map[puzzle.Type]int{puzzle.LITS: 4, puzzle.Norinori: 2}

func plainLimits(p puzzle.Puzzle) []limit {
	var limits []limit
	switch p.Type.ClueKind() {
	case puzzle.SizeClues:
		limits = append(blockLimits(p), exactly(0, cluedCells(p)))
		if wall := p.Area(); !slices.Contains(p.Clues, puzzle.Wild) {
			for _, clue := range p.Clues {
				wall -= int(clue)
			}
			limits = append(limits, exactly(wall, 1<<p.Area()-1))
		}
	case puzzle.RunClues:
		limits = append(slices.Concat(ringLimits(p), blockLimits(p)), exactly(0, cluedCells(p)))
	case puzzle.BlackCellClues, puzzle.SightClues:
		limits = append(pairLimits(p), exactly(0, cluedCells(p)))
	case puzzle.LabelClues, puzzle.RoomCountClues:
		limits = pairLimits(p)
	case puzzle.RoomClues:
		limits = blockLimits(p)
		for _, room := range p.Rooms() {
			limits = append(limits, exactly(shadedInRoom[p.Type], setOf(room)))
		}
	case puzzle.CircleClues:
		limits = circleLimits(p)
	case puzzle.SideCountClues:
		for cell, clue := range p.Clues {
			if number, ok := clue.Number(); ok {
				beside, centre := setOf(slices.Collect(p.Neighbours(cell))), cells(1)<<cell
				limits = append(limits, limit{beside, number, number, centre, 0}, limit{beside, 4 - number, 4 - number, centre, centre})
			}
		}
	default:
	}
	return limits
}

// pairLimits allows no two neighbours a 1.
func pairLimits(p puzzle.Puzzle) (limits []limit) {
	for cell := range p.Area() {
		limits = append(limits, limit{among: setOf(slices.Collect(p.Neighbours(cell))), centre: 1 << cell, given: 1 << cell})
	}
	return limits
}

// blockLimits allows no 2x2 block all 1.
func blockLimits(p puzzle.Puzzle) (limits []limit) {
	for cell := range p.Area() - p.Width {
		if p.Cell(cell).Col < p.Width-1 {
			limits = append(limits, limit{among: (3 | 3<<p.Width) << cell, most: 3})
		}
	}
	return limits
}

// circleLimits allows no 2x2 block of one value, and a circle a single 0 beside it.
func circleLimits(p puzzle.Puzzle) []limit {
	limits := blockLimits(p)
	for i := range limits {
		limits[i].least = 1
	}
	for cell, clue := range p.Clues {
		if beside := setOf(slices.Collect(p.Neighbours(cell))); clue != puzzle.Blank {
			limits = append(limits, exactly(0, 1<<cell), exactly(beside.count()-1, beside))
		}
	}
	return limits
}

// ringLimits adds up the runs of each clue.
func ringLimits(p puzzle.Puzzle) (limits []limit) {
	for centre, clue := range p.Clues {
		if clue == puzzle.Blank || clue == puzzle.Wild { // a lone "?" may be anything, even 0
			continue
		}
		var l limit
		for _, run := range clue.Runs() {
			if length, known := run.Number(); known {
				l.least, l.most = l.least+length, l.most+length
			} else {
				l.least, l.most = l.least+1, l.most+8
			}
		}
		for cell := range p.Area() {
			if a, b := p.Cell(cell), p.Cell(centre); max(a.Row-b.Row, b.Row-a.Row, a.Col-b.Col, b.Col-a.Col) == 1 {
				l.among |= 1 << cell
			}
		}
		limits = append(limits, l)
	}
	return limits
}

func plausibleRegions(p puzzle.Puzzle) func(cells) bool {
	clued := cluedCells(p)
	switch {
	case p.Type.ClueKind() == puzzle.CircleArrowClues:
		crosses := crosses(p.Size)
		return func(region cells) bool {
			return region.count() >= 3 && slices.ContainsFunc(crosses, func(cross cells) bool { return region&^cross == 0 })
		}
	case p.Type.Labelled():
		// Both a rectangle and a galaxy look the same after a half turn, which
		// reverses the reading order of their cells.
		return func(region cells) bool {
			reversed := cells(bits.Reverse32(uint32(region)))
			return (region&clued).count() == 1 && region>>region.first() == reversed>>reversed.first()
		}
	default:
		return func(region cells) bool {
			for rest := region & clued; rest != 0; rest &= rest - 1 {
				if clue := p.Clues[rest.first()]; clue != puzzle.Wild && int(clue) != region.count() {
					return false
				}
			}
			return true
		}
	}
}

// crosses lists, for each cell, the cells of its row and column. An L lies within one.
func crosses(size puzzle.Size) []cells {
	all := make([]cells, size.Area())
	for centre := range all {
		for cell := range all {
			if a, b := size.Cell(cell), size.Cell(centre); a.Row == b.Row || a.Col == b.Col {
				all[centre] |= 1 << cell
			}
		}
	}
	return all
}
