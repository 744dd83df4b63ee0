// Package nurikabe generates Nurikabe puzzles.
package nurikabe

import (
	"slices"

	"github.com/gridproof/gridproof/gen/internal/craft"
	"github.com/gridproof/gridproof/internal/grade"
	logic "github.com/gridproof/gridproof/internal/grade/nurikabe"
	"github.com/gridproof/gridproof/puzzle"
)

// Generator makes and solves Nurikabe puzzles.
var Generator = craft.Generator{Refuse: refuse, Make: build, Solve: solve}

func refuse(spec craft.Spec) error { return nil }

var (
	moveClue = 40
	halo     = 1
	weight   = 1
	second   = 50
	tierKnob = 2
	wander   = 2
	slack    = 0
	cold     = 3
)

type builder struct {
	layout
	solver                      *logic.Solver
	trialsLeft                  int
	oldShades, known, trusted   []logic.Shade
	oldClues                    []puzzle.Clue
	open, touched, near, window []int
}

func build(spec craft.Spec, rng *craft.Rand) (craft.Piece, error) {
	b := &builder{layout: layout{Board: logic.NewBoard(spec.Size, logic.Land), rng: rng, largest: min(len(sizeCosts)-1, spec.Area()/3)}, solver: logic.NewSolver()}
	defer b.solver.Release()
	if spec.MaxRegion > 0 {
		b.largest = min(b.largest, spec.MaxRegion)
	}
	tier := spec.Difficulty
	if tier == 0 {
		tier = puzzle.Difficulty(tierKnob)
	}
	for range 30 {
		b.trialsLeft = 30 * spec.Area()
		b.growWall()
		b.relax()
		if _, fit := b.number(b.Cells); !fit {
			continue
		}
		g, ok := b.repair(min(tier, puzzle.Hard))
		if ok && spec.Difficulty > g.Difficulty {
			g, ok = b.harden(g, tier)
		}
		if p := b.Puzzle(); ok && p.ClueCount() > 1 {
			return craft.Piece{Puzzle: p, Solution: b.Solution(), Grade: g}, nil
		}
	}
	return craft.Piece{}, craft.ErrExhausted
}

func (b *builder) learn() {
	b.known = append(b.known[:0], b.solver.Shades...)
	b.open = b.open[:0]
	for _, cell := range b.Cells {
		if b.known[cell] == logic.Open {
			b.open = append(b.open, cell)
		}
	}
}

func (b *builder) repair(tier puzzle.Difficulty) (puzzle.Grade, bool) {
	for b.trialsLeft > 0 {
		var log grade.Log
		b.solver.Start(b.Board, &log)
		b.solver.Deduce(tier)
		if b.learn(); len(b.open) == 0 {
			return log.Grade(b.Size), true
		}
		for len(b.open) > 0 && b.trialsLeft > 0 {
			b.trialsLeft--
			rise, ok := b.mutate(b.pick(b.open))
			if !ok {
				b.revert()
				continue
			}
			b.trusted = append(b.trusted[:0], b.known...)
			b.window = b.window[:0]
			for _, cell := range b.cells {
				b.window = b.Around(b.window, cell, halo)
			}
			for _, cell := range b.touched[:1] {
				b.window = b.Around(b.window, cell, halo)
			}
			for _, cell := range b.window {
				b.trusted[cell] = logic.Open
			}
			b.solver.Resume(b.Board, b.trusted, b.window)
			if !b.solver.Deduce(tier) {
				panic("unsound")
			}
			if b.tolerates(cold*(b.solver.Undecided()-len(b.open)) + weight*rise - slack) {
				b.learn()
			} else {
				b.revert()
			}
		}
	}
	return puzzle.Grade{}, false
}

func (b *builder) revert() {
	copy(b.Shades, b.oldShades)
	copy(b.Clues, b.oldClues)
}

func (b *builder) mutate(cell int) (rise int, ok bool) {
	b.oldShades, b.oldClues = append(b.oldShades[:0], b.Shades...), append(b.oldClues[:0], b.Clues...)
	b.touched = b.touched[:0]
	if b.Shades[cell] == logic.Land && b.rng.Percent(moveClue) {
		b.touched = append(b.touched, cell)
		b.Clues[cell] = 1
		b.visited.Clear(b.Board)
		b.cells = b.Flood(b.cells[:0], cell, &b.visited)
		for _, c := range b.cells {
			b.Clues[c] = 0
		}
		b.Clues[cell] = puzzle.Clue(len(b.cells))
		return 0, b.oldClues[cell] == 0
	}
	b.near = b.Around(b.near[:0], cell, wander)
	craft.Shuffle(b.rng, b.near)
	flips := 1
	for flips < 3 && b.rng.Percent(second) {
		flips++
	}
	b.near = slices.Insert(b.near, 0, cell)
	for k, c := range b.near {
		if k > 0 && c == cell || !b.canFlip(c) {
			continue
		}
		rise += b.flip(c)
		sides := b.Sides(c)
		b.touched = append(append(b.touched, c), sides[:]...)
		if flips--; flips == 0 {
			break
		}
	}
	if len(b.touched) == 0 || !b.tolerates(rise) {
		return 0, false
	}
	_, ok = b.number(b.touched)
	for _, c := range b.touched {
		if b.Shades[c] != b.oldShades[c] {
			b.cells = append(b.cells, c)
		}
	}
	return rise, ok
}

func (b *builder) harden(g puzzle.Grade, tier puzzle.Difficulty) (puzzle.Grade, bool) {
	for ; b.trialsLeft > 0 && g.Difficulty < tier; b.trialsLeft-- {
		if _, ok := b.mutate(b.pick(b.Cells)); !ok {
			b.revert()
			continue
		}
		var log grade.Log
		b.solver.Start(b.Board, &log)
		b.solver.Deduce(min(tier, puzzle.Hard))
		if tier == puzzle.Expert && b.solver.Undecided() > 0 {
			t := backtracker{solver: logic.NewSolver(), limit: 2, nodesLeft: 40}
			t.solver.Start(b.Board, nil)
			t.search()
			t.solver.Release()
			if t.nodesLeft > 0 && len(t.found) == 1 {
				b.solver.Finish()
			}
		}
		if next := log.Grade(b.Size); b.solver.Undecided() == 0 && b.tolerates((g.Score-next.Score)/4) {
			g = next
		} else {
			b.revert()
		}
	}
	return g, g.Difficulty == tier
}
