package logic

import "strings"

// List names cells for a sentence: "r1c1, r1c2 and r2c1".
func (g *Grid) List(cells ...Cell) string { return Join(g.names(cells), "and") }

// ListOr is [Grid.List] with "or".
func (g *Grid) ListOr(cells ...Cell) string { return Join(g.names(cells), "or") }

func (g *Grid) names(cells []Cell) []string {
	names := make([]string, len(cells))
	for i, cell := range cells {
		names[i] = g.At[cell].String()
	}
	return names
}

// Join lists phrases with commas, and a conjunction before the last.
func Join(phrases []string, conjunction string) string {
	last := len(phrases) - 1
	if last < 1 {
		return strings.Join(phrases, "")
	}
	return strings.Join(phrases[:last], ", ") + " " + conjunction + " " + phrases[last]
}
