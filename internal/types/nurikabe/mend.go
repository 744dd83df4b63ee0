package nurikabe

import (
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// The costs of a cell that is left open, and of each point of depth that a site lacks.
	openCost = 4
	lackCost = 8
	// hopedGain is the fall in those costs for which an edit is worth a forecast.
	hopedGain = 4
	// Each allowancePace edits that do not help allow one more unit of cost.
	allowancePace = 30
	// frontPercent of the edits are at an open cell beside a decided one.
	frontPercent = 50
)

// outlook is the result of a forecast.
type outlook struct {
	open area
	// depth counts the steps of the tier, or at expert those of the longest chain.
	depth int
}

func (s *site) cost(o outlook) int { return openCost*o.open.count() + lackCost*max(s.depth-o.depth, 0) }

// mend edits a site until a tier is forecast to decide its goal, unless some edits in a row do not help.
func (b *builder) mend(s *site, tier puzzle.Difficulty, patience int) bool {
	now, foreign := b.foresee(s, tier), s.foreign()
	for idle, least := 0, s.cost(now); now.open.meets(s.goal) || now.depth < s.depth; idle++ {
		if idle > patience {
			return false
		}
		allowance := idle / allowancePace
		rise, ok := b.edit(b.target(s, now.open), hopedGain+allowance)
		if !ok || b.orphans != 0 {
			b.undo()
			continue
		}
		next := b.edited(s)
		if next.foreign() != foreign {
			b.undo() // the forecast could not tell what that does
			continue
		}
		after := b.foresee(&next, tier)
		if !b.tolerates(s.cost(after) - s.cost(now) + rise - allowance) {
			b.undo()
			continue
		}
		if *s, now = next, after; s.cost(now) < least {
			idle, least = 0, s.cost(now)
		}
	}
	return true
}

// target picks a cell of a site's goal to edit, an open one if there is any.
func (b *builder) target(s *site, open area) logic.Cell {
	cells := open.and(s.goal)
	if front := cells.and(s.board.without(open).grown()); cells.empty() {
		cells = s.goal
	} else if !front.empty() && b.Rand.Percent(frontPercent) {
		cells = front
	}
	for range b.Rand.IntN(cells.count()) {
		cells = cells.rest()
	}
	return s.cell(cells)
}

// foresee forecasts what a tier makes of a site.
func (b *builder) foresee(s *site, tier puzzle.Difficulty) outlook {
	f, foreign := &b.forecast, s.foreign()
	given, clues := foreign.grown().or(s.rim).and(s.known), s.clues.without(foreign)
	f.position = position{
		board: s.board, rim: s.rim, land: clues.or(given.and(foreign)), wall: given.without(s.land),
		islands: f.islands[:0], settled: given.and(foreign), contested: s.contested.or(foreign.without(given)),
	}
	for ; !clues.empty(); clues = clues.rest() {
		f.islands = append(f.islands, growing{size: int(b.Puzzle.Clues[s.cell(clues)]), piece: clues.first(), reach: s.board})
	}
	f.solve(tier, s.land)
	return outlook{f.open(), f.depth[tier]}
}
