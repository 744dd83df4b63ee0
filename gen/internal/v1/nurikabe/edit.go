package nurikabe

import (
	"github.com/gridproof/gridproof/gen/internal/v1/craft"
	logic "github.com/gridproof/gridproof/gen/internal/v1/grade/nurikabe"
	"github.com/gridproof/gridproof/puzzle"
)

const (
	// The chances in a hundred that an edit at a land cell moves the clue there.
	tipClueChance, innerClueChance = 70, 15
	// An edit flips up to maxFlips cells, each after the first with nextFlipChance,
	// at most flipRadius rows and columns from its centre.
	maxFlips, nextFlipChance, flipRadius = 3, 55, 2
)

// editor makes small random changes to a layout, and can take back the last.
type editor struct {
	layout
	oldShades []logic.Shade
	oldClues  []puzzle.Clue
	// struck holds the cells that the last edit flipped, or the one that it moved
	// a clue to. changed holds those and the islands that it altered.
	struck, changed []int
	near            []int
}

// edit moves a clue to a cell or flips cells near it, and returns the rise in
// cost. If the change is invalid, or its rise beyond the allowance is not
// tolerated, the layout stays as it was.
func (e *editor) edit(cell, allowance int) (rise int, done bool) {
	e.oldShades, e.oldClues = append(e.oldShades[:0], e.Shades...), append(e.oldClues[:0], e.Clues...)
	chance := innerClueChance
	if e.sidesOf(cell, logic.Land) == 1 {
		chance = tipClueChance
	}
	if e.Shades[cell] == logic.Land && e.Clues[cell] == puzzle.Blank && e.rng.Percent(chance) {
		e.moveClue(cell)
		return 0, true
	}
	if rise, done = e.reshape(cell, allowance); !done {
		e.undo()
	}
	return rise, done
}

func (e *editor) undo() {
	copy(e.Shades, e.oldShades)
	copy(e.Clues, e.oldClues)
}

func (e *editor) moveClue(to int) {
	e.visited.Clear(e.Board)
	e.changed = e.Flood(e.changed[:0], to, &e.visited)
	for _, cell := range e.changed {
		e.Clues[cell] = puzzle.Blank
	}
	e.Clues[to], e.struck = puzzle.Clue(len(e.changed)), append(e.struck[:0], to)
}

// reshape flips up to maxFlips cells, the centre first if it can. That grows,
// shrinks, splits or joins islands.
func (e *editor) reshape(centre, allowance int) (rise int, done bool) {
	flips := 1
	for flips < maxFlips && e.rng.Percent(nextFlipChance) {
		flips++
	}
	e.near, e.struck = e.Around(e.near[:0], centre, flipRadius), e.struck[:0]
	craft.Shuffle(e.rng, e.near)
	flip := func(cell int) {
		if len(e.struck) < flips && e.Shades[cell] == e.oldShades[cell] && e.canFlip(cell) {
			rise += e.rise(cell)
			e.flip(cell)
			e.struck = append(e.struck, cell)
		}
	}
	flip(centre)
	for _, cell := range e.near {
		flip(cell)
	}
	if len(e.struck) == 0 || !e.tolerates(rise-allowance) {
		return 0, false
	}
	e.near = e.near[:0]
	for _, cell := range e.struck {
		sides := e.Sides(cell)
		e.near = append(append(e.near, cell), sides[:]...)
	}
	e.changed = append(append(e.changed[:0], e.struck...), e.number(e.near)...)
	return rise, true
}

// window returns the cells at most margin rows and columns from the changed
// ones, in scratch memory.
func (e *editor) window(margin int) []int {
	e.visited.Clear(e.Board)
	e.cells = e.cells[:0]
	for _, cell := range e.changed {
		e.near = e.Around(e.near[:0], cell, margin)
		for _, near := range e.near {
			if e.visited.Add(near) {
				e.cells = append(e.cells, near)
			}
		}
	}
	return e.cells
}
