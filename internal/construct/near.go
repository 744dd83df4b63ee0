package construct

import "github.com/gridproof/gridproof/internal/logic"

// Near returns a random cell within some distance of a centre.
func (d *Draft) Near(centre logic.Cell, distance int) logic.Cell {
	near := func(line, lines int) int {
		first, end := max(line-distance, 0), min(line+distance+1, lines)
		return first + d.Rand.IntN(end-first)
	}
	at := d.Grid.At[centre]
	return d.Grid.CellAt(near(at.Row, d.Height), near(at.Col, d.Width))
}

// FindNear returns a random cell within a radius of another that passes a test, or [logic.Outside] if it soon finds none.
func (d *Draft) FindNear(centre logic.Cell, radius int, passes func(logic.Cell) bool) logic.Cell {
	for range (2*radius + 1) * (2*radius + 1) {
		if cell := d.Near(centre, radius); passes(cell) {
			return cell
		}
	}
	return logic.Outside
}

// FlipNear tries to flip from one to most cells, on a random walk that starts within a radius of a centre.
func (d *Draft) FlipNear(centre logic.Cell, radius, most int, flip func(logic.Cell) bool) (changed bool) {
	cell := d.Near(centre, radius)
	for range 1 + d.Rand.IntN(most) {
		changed = flip(cell) || changed
		cell = d.Near(cell, 1)
	}
	return changed
}
