package score

import (
	"iter"
	"slices"
	"strings"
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
		lastPiece := line[strings.LastIndexAny(line, "\n"+rowBreak)+1:]
		if _, isRow := size.readRow(lastPiece); !isRow && !size.isGap(lastPiece) {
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
		if size.isGap(line) {
			s.endBand()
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

// scanner gathers rows into bands, which have no gap inside, and bands into grids.
type scanner struct {
	size  shape
	grids []grid
	// band is the rows since the last gap.
	band []row
	// joined is the bands before it that make one grid, and firstHeight is how many rows the first has.
	joined      []row
	firstHeight int
}

func (s *scanner) add(r row) {
	if r.captioned || len(s.band) > 0 && s.band[0].packed != r.packed {
		s.endAll()
	}
	if len(r.cells) != s.size.Area() || r.packed {
		s.band = append(s.band, r)
		return
	}
	for cells := range slices.Chunk(r.cells, s.size.Width) {
		s.band = append(s.band, row{cells: cells})
	}
}

func (s *scanner) endBand() {
	if len(s.band) == 0 {
		return
	}
	if !s.bandContinuesGrid() {
		s.endGrid()
		s.firstHeight = len(s.band)
	}
	s.joined = append(s.joined, s.band...)
	s.band = s.band[:0]
}

// bandContinuesGrid is true where a grid has a gap after each row, or after every few, as between a Sudoku's boxes.
func (s *scanner) bandContinuesGrid() bool {
	if len(s.joined) == 0 || s.joined[0].packed != s.band[0].packed || len(s.band) > s.firstHeight {
		return false
	}
	fitsUnderHeadings := s.firstHeight < s.size.Height && len(s.joined)+len(s.band) <= s.size.Height+1
	return s.firstHeight == 1 || fitsUnderHeadings
}

func (s *scanner) endAll() {
	s.endBand()
	s.endGrid()
}

// endGrid keeps the joined rows. Words are labels only if one of them stands
// twice side by side, as it does in a region; otherwise their rows are sentences.
func (s *scanner) endGrid() {
	rows := s.joined
	s.joined = s.joined[:0]
	if slices.ContainsFunc(rows, repeatsWord) {
		s.keep(withoutSentencesAround(rows, s.size.Height))
		return
	}
	start := 0
	for i, r := range rows {
		if r.wordy {
			s.keep(rows[start:i])
			start = i + 1
		}
	}
	s.keep(rows[start:])
}

func (s *scanner) keep(rows []row) {
	switch {
	case len(rows) == 0:
	case len(rows) > 1 || s.size.Height == 1:
		g := make(grid, len(rows))
		for i, r := range rows {
			g[i] = r.cells
		}
		s.grids = append(s.grids, g)
	case !rows[0].packed: // a lone packed row is more likely a word
		s.grids = append(s.grids, s.size.rowsIn(rows[0].cells))
	}
}

// rowsIn cuts a line that stands alone into the rows that it holds: several
// packed ones, or the cells of two rows or more.
func (s shape) rowsIn(line []string) (g grid) {
	switch {
	case len(line) > 1 && s.isPacked(line[0]):
		for _, packed := range line {
			g = append(g, strings.Split(packed, ""))
		}
		return g
	case len(line) >= 2*s.Width:
		return slices.Collect(slices.Chunk(line, s.Width))
	}
	return grid{line}
}

// withoutSentencesAround drops a surplus row at either end of a grid whose labels are words.
func withoutSentencesAround(rows []row, height int) []row {
	isSentence := func(r row) bool { return r.wordy && !repeatsWord(r) }
	if len(rows) > height && isSentence(rows[0]) && !sharesColumn(rows[0], rows[1]) {
		rows = rows[1:]
	}
	if len(rows) > height && isSentence(rows[len(rows)-1]) {
		rows = rows[:len(rows)-1]
	}
	return rows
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
