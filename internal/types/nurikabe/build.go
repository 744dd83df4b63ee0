package nurikabe

import (
	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// Type is Nurikabe.
var Type = construct.Type{
	Name: puzzle.Nurikabe, NewModel: newModel, NewBuilder: newBuilder,
	Symmetry: construct.None, Regions: true, EasyPercent: 20,
	Refuse: construct.Least{0: {Cap: 3}, puzzle.Hard: {Area: 36, Cap: 5}, puzzle.Expert: {Area: 64, Cap: 8}}.Refuse,
}

const (
	// The edits in a row that may fail to help a whole board, or a site on a larger one.
	boardPatience = 400
	sitePatience  = 200
	// siteStride is the distance between the sites that cover a large board.
	siteStride = 5
	// maxRounds is how often the stalls of a large board are mended before it is given up.
	maxRounds = 60
	// stallRadius is how far round a stall its site is to be decided.
	stallRadius = 2
	// cellsPerStep is the area for which a site has a step of the tier aimed at.
	cellsPerStep = 40
	// expertSteps is the length of chain that is forecast to be beyond the hard tier.
	expertSteps = 16
)

// builder edits a layout until the techniques solve it. Nearly every layout that
// looks like a person's has many solutions, and a hundred edits are tried for a
// few that help, so a [forecast] judges them and the engine only the result.
type builder struct {
	editor
	forecast forecast
	stalls   []site
}

func newBuilder(d *construct.Draft) func() bool {
	return (&builder{editor: editor{layout: layout{Draft: d}}}).attempt
}

func (b *builder) attempt() bool {
	if b.scatter(); !b.placeClues() {
		return false
	}
	if max(b.Width, b.Height) <= patchSide {
		s := b.siteAround(0)
		s.depth = b.depthFor(&s)
		return b.mend(&s, b.Ceiling, boardPatience) && b.Puzzle.ClueCount() > 1 && b.Grade()
	}
	tier := min(b.Ceiling, puzzle.Medium)
	b.mendSites(tier)
	return b.mendStalls(tier) && b.Repair(b.rework)
}

// depthFor returns the [outlook.depth] at which a site is likely to have the grade aimed at.
func (b *builder) depthFor(s *site) int {
	switch b.Difficulty {
	case puzzle.Medium:
		return max(s.board.count()/cellsPerStep, 1)
	case puzzle.Hard:
		return s.board.count()/cellsPerStep + 1
	case puzzle.Expert:
		return expertSteps
	}
	return 0
}

// mendSites makes each part of a large board solvable, supposing that the rest is solved.
func (b *builder) mendSites(tier puzzle.Difficulty) {
	for top := 0; top < max(b.Height-patchSide, 0)+siteStride; top += siteStride {
		for left := 0; left < max(b.Width-patchSide, 0)+siteStride; left += siteStride {
			s := b.siteAround(b.Grid.CellAt(min(top+patchSide/2, b.Height-1), min(left+patchSide/2, b.Width-1)))
			b.mend(&s, tier, sitePatience)
		}
	}
}

// mendStalls mends the places where the engine stalls, round after round, until there are none.
func (b *builder) mendStalls(tier puzzle.Difficulty) bool {
	for round := 0; round < maxRounds && b.Solver.Load(b.Puzzle) == nil; round++ {
		for b.stalls = b.stalls[:0]; b.Solver.Propagate(tier) && !b.Solver.Solved(); {
			stall := b.frontCell()
			b.stalls = append(b.stalls, b.siteOfStall(stall))
			for cell := range b.Grid.Square(stall, stallRadius) {
				b.Solver.Fill(cell, b.Solution)
			}
		}
		if len(b.stalls) == 0 {
			return true
		}
		for i := range b.stalls {
			b.read(&b.stalls[i])
			b.mend(&b.stalls[i], tier, sitePatience+10*round)
		}
	}
	return false
}

// frontCell returns one of the solver's open cells that has many decided ones round it.
func (b *builder) frontCell() (best logic.Cell) {
	most := -1
	for cell := range b.Grid.Cells {
		if !b.Solver.Open(cell) {
			continue
		}
		decided := b.Rand.IntN(4)
		for _, near := range &b.Grid.Ring[cell] {
			if near == logic.Outside || !b.Solver.Open(near) {
				decided++
			}
		}
		if decided > most {
			best, most = cell, decided
		}
	}
	return best
}

// rework makes the sites round some cells harder, and still solvable, as far as a forecast can tell.
func (b *builder) rework(cells []logic.Cell) (changed bool) {
	b.readRings()
	for _, cell := range cells {
		s := b.siteAround(cell)
		if s.depth = b.depthFor(&s); b.Difficulty < puzzle.Expert {
			s.depth = b.foresee(&s, b.Ceiling).depth + 1
		}
		changed = b.mend(&s, b.Ceiling, sitePatience) || changed
	}
	return changed
}
