package construct

import (
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/internal/logic/technique"
	"github.com/gridproof/gridproof/puzzle"
)

// Where clues give no sizes, most second solutions differ by one side of one
// rectangle, which slides out by a cell. That is far quicker to see than to solve for.

// pinningRounds is how often the sides that can slide are reworked before the solver is asked.
// More spares the solver more layouts, and may keep changing one that the solver's own repairs would have mended.
const pinningRounds = 8

// pinSides reworks the layout where a side can slide.
func (t *Tiling) pinSides() bool {
	for round := 0; round < pinningRounds && t.Slides; round++ {
		t.loose = t.loose[:0]
		for cell, clue := range t.Puzzle.Clues {
			if clue != puzzle.Blank {
				t.findSlides(logic.Cell(cell))
			}
		}
		if len(t.loose) == 0 {
			break
		}
		if !t.change(t.loose) {
			return false
		}
	}
	return true
}

// findSlides adds to t.loose a cell that a clue's rectangle could take, if there is one.
func (t *Tiling) findSlides(clue logic.Cell) {
	b := t.boxAt(clue)
	for _, strip := range [...]technique.Box{
		{Top: b.Top - 1, Left: b.Left, Bottom: b.Top - 1, Right: b.Right},
		{Top: b.Bottom + 1, Left: b.Left, Bottom: b.Bottom + 1, Right: b.Right},
		{Top: b.Top, Left: b.Left - 1, Bottom: b.Bottom, Right: b.Left - 1},
		{Top: b.Top, Left: b.Right + 1, Bottom: b.Bottom, Right: b.Right + 1},
	} {
		first, grown := strip.Corner(technique.TopLeft), b.Hull(strip)
		if t.Contains(first) && t.ClueFor(grown.Size()) == t.Puzzle.Clues[clue] && t.canTake(grown, strip) {
			size := strip.Size()
			t.loose = append(t.loose, t.Grid.CellAt(first.Row+t.Rand.IntN(size.Height), first.Col+t.Rand.IntN(size.Width)))
			return
		}
	}
}

// canTake reports whether the rectangles under a strip could do without it.
func (t *Tiling) canTake(grown, strip technique.Box) bool {
	t.before, t.after = t.before[:0], append(t.after[:0], grown)
	for cell := range strip.Cells(t.Width) {
		box := t.boxAt(cell)
		rest, whole := box.Without(strip)
		if t.Puzzle.Clues[cell] != puzzle.Blank || !whole || t.ClueFor(rest.Size()) != t.ClueFor(box.Size()) {
			return false
		}
		t.before, t.after = append(t.before, box), append(t.after, rest)
	}
	own, _ := grown.Without(strip)
	t.paint(t.after...)
	crossed := slices.ContainsFunc(t.after, t.meetsCorner)
	t.paint(append(t.before, own)...)
	return !crossed
}
