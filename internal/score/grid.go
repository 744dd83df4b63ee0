package score

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

// grid is rows of cells as they were written, of any number and length.
type grid [][]string

func (g grid) equal(other grid) bool { return slices.EqualFunc(g, other, slices.Equal) }

// gridsBackward yields the grids of a text from the last to the first. It reads
// from the end, so that the reasoning before an answer costs nothing.
func gridsBackward(text string, size shape) iter.Seq[grid] {
	return func(yield func(grid) bool) {
		text := withoutOtherTables(text)
		for text != "" {
			// Nothing is gained by looking for a start inside an answer of the usual length.
			start := afterProse(text[:max(len(text)-2*size.Area(), 0)], size)
			for _, g := range slices.Backward(gridsIn(text[start:], size)) {
				if !yield(g) {
					return
				}
			}
			text = text[:start]
		}
	}
}

// afterProse returns the offset after the last whole line that ends in prose, which no grid spans, or else 0.
func afterProse(text string, size shape) int {
	for end := strings.LastIndexByte(text, '\n'); end >= 0; {
		before := strings.LastIndexByte(text[:end], '\n')
		line := withoutMarkup(text[before+1:end], size)
		if _, isRow := size.readRow(line[strings.LastIndexAny(line, "\n"+rowBreak)+1:]); !isRow {
			return end + 1
		}
		end = before
	}
	return 0
}

// gridsIn returns all that could be grids for a board, in order. It takes time
// linear in the length of the text.
func gridsIn(text string, size shape) []grid {
	s := scanner{size: size}
	for line := range strings.SplitSeq(withoutMarkup(text, size), "\n") {
		if strings.TrimSpace(line) == "" {
			s.endParagraph()
			continue
		}
		for piece := range strings.SplitSeq(line, rowBreak) {
			if r, ok := size.readRow(piece); !ok {
				s.endAll()
			} else if len(r.cells) > 0 {
				s.add(r)
			}
		}
	}
	s.endAll()
	return s.grids
}

// scanner gathers rows into grids.
type scanner struct {
	size  shape
	grids []grid
	// paragraph is the rows since the last blank line, and spaced is the run of
	// paragraphs before it that had one row each.
	paragraph, spaced []row
}

func (s *scanner) add(r row) {
	if r.captioned || len(s.paragraph) > 0 && s.paragraph[0].packed != r.packed {
		s.endAll()
	}
	if len(r.cells) != s.size.Area() || r.packed {
		s.paragraph = append(s.paragraph, r)
		return
	}
	for cells := range slices.Chunk(r.cells, s.size.Width) {
		s.paragraph = append(s.paragraph, row{cells: cells})
	}
}

// rowsIn cuts a line that stands alone into the rows that it holds: several
// packed ones, or the cells of two rows or more.
func (s shape) rowsIn(line []string) (g grid) {
	switch {
	case s.Height > 1 && len(line) > 1 && s.isPacked(line[0]):
		for _, packed := range line {
			g = append(g, strings.Split(packed, ""))
		}
		return g
	case s.Height > 1 && len(line) >= 2*s.Width:
		return slices.Collect(slices.Chunk(line, s.Width))
	}
	return grid{line}
}

func (s *scanner) endParagraph() {
	if len(s.paragraph) > 1 || len(s.paragraph) == 1 && len(s.spaced) > 0 && s.spaced[0].packed != s.paragraph[0].packed {
		s.endSpaced()
	}
	if len(s.paragraph) == 1 {
		s.spaced = append(s.spaced, s.paragraph[0])
	} else {
		s.keep(s.paragraph)
	}
	s.paragraph = s.paragraph[:0]
}

func (s *scanner) endSpaced() {
	s.keep(s.spaced)
	s.spaced = s.spaced[:0]
}

func (s *scanner) endAll() {
	s.endParagraph()
	s.endSpaced()
}

// keep makes grids of a run of rows. Words are labels only if one of them
// stands twice side by side, as it does in a region and not in a sentence.
func (s *scanner) keep(rows []row) {
	wordsAreLabels := slices.ContainsFunc(rows, repeatsWord)
	isSentence := func(r row) bool { return r.wordy && !repeatsWord(r) }
	if wordsAreLabels && len(rows) > s.size.Height && isSentence(rows[0]) && !sharesColumn(rows[0], rows[1]) {
		rows = rows[1:]
	}
	if wordsAreLabels && len(rows) > s.size.Height && isSentence(rows[len(rows)-1]) {
		rows = rows[:len(rows)-1]
	}
	var g grid
	for i, r := range rows {
		isProse := r.wordy && !wordsAreLabels
		if !isProse {
			g = append(g, r.cells)
		}
		if isProse || i == len(rows)-1 {
			if len(g) == 1 && !r.packed {
				g = s.size.rowsIn(g[0])
			}
			// A word on a line of its own looks like a packed row.
			if len(g) > 1 || len(g) == 1 && (!r.packed || s.size.Height == 1) {
				s.grids = append(s.grids, g)
			}
			g = nil
		}
	}
}

func repeatsWord(r row) bool {
	for i := 1; r.wordy && i < len(r.cells); i++ {
		if r.cells[i] == r.cells[i-1] && isWord(r.cells[i]) {
			return true
		}
	}
	return false
}

func sharesColumn(above, below row) bool {
	for i := range min(len(above.cells), len(below.cells)) {
		if above.cells[i] == below.cells[i] {
			return true
		}
	}
	return false
}

// trimmed drops what stands around the cells: column and row headings, bullets,
// stray lines at either end, and a board or whole grids directly before.
func (g grid) trimmed(size puzzle.Size) grid {
	isStray := func(cells []string) bool { return len(cells) != size.Width && len(cells) != size.Width+1 }
	hasDot := func(cells []string) bool { return slices.Contains(cells, ".") }
	if top := len(g) - size.Height; top > 0 && hasDot(g[top-1]) && !slices.ContainsFunc(g[top:], hasDot) {
		g = g[top:]
	}
	for len(g) > size.Height && isStray(g[0]) {
		g = g[1:]
	}
	for len(g) > size.Height && isStray(g[len(g)-1]) {
		g = g[:len(g)-1]
	}
	if len(g) > 1 && !isStray(g[0]) && countsUp(g[0][len(g[0])-size.Width:]) &&
		(len(g) > size.Height && len(g)%size.Height != 0 || len(g[0]) < len(g[1])) {
		g = g[1:]
	}
	if len(g)%size.Height == 0 {
		g = g[len(g)-size.Height:]
	}
	var headings []string
	var rest grid
	for _, cells := range g {
		headings, rest = append(headings, cells[0]), append(rest, cells[1:])
	}
	isWider := slices.ContainsFunc(g, func(cells []string) bool { return len(cells) == size.Width+1 })
	isBullet := func(cell string) bool { return cell == "-" || cell == "*" }
	if isWider && (countsUp(headings) || isBullet(headings[0]) && len(slices.Compact(headings)) == 1) {
		return rest
	}
	return g
}

// countsUp is true of headings such as "1 2 3", "c0 c1 c2" and "A B C".
func countsUp(headings []string) bool {
	place := func(heading string) int {
		if number, err := strconv.Atoi(strings.TrimLeft(heading, "rRcC")); err == nil {
			return number
		} else if len(heading) == 1 {
			return int(heading[0]|' ') - 'a'
		}
		return -1
	}
	first := place(headings[0])
	for i, heading := range headings {
		if place(heading) != first+i {
			return false
		}
	}
	return first == 0 || first == 1
}
