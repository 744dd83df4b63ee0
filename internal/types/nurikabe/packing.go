package nurikabe

import (
	"math/bits"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
)

// packing lays the cells of one size of board out in a [cellSet]. A band has as many rows as fit in
// a word, with a spare bit between them, so that a shift by one never wraps to a real cell.
type packing struct {
	grid *logic.Grid
	// stride is how many bits apart the rows of a band are, and lastRow the bit at which its last one starts.
	stride, lastRow uint
	// firstRow and firstColumn hold those cells of a band.
	firstRow, firstColumn uint64
	// throughRow holds, for each bit, those up to the end of its row.
	throughRow [64]uint64

	board  cellSet
	spotOf []spot       // by cell
	cellOf []logic.Cell // by spot
	rowOf  []uint8      // by spot
	rows   []rows       // each row alone
	// patches holds the patch round each cell.
	patches []patch
}

func newPacking(g *logic.Grid) packing {
	stride := max(g.Width+1, patchSide) // so that a small board is its own patch
	height := (64 + 1) / stride         // the last needs no spare bit
	p := packing{grid: g, stride: uint(stride), lastRow: uint((height - 1) * stride), firstRow: uint64(logic.Below(g.Width))}
	for row := range height {
		p.firstColumn |= 1 << (row * stride)
	}
	for bit := range p.throughRow {
		p.throughRow[bit] = uint64(logic.Below((bit/stride + 1) * stride))
	}
	for _, at := range g.At {
		p.spotOf = append(p.spotOf, spot(64*(at.Row/height+1)+at.Row%height*stride+at.Col))
	}
	p.cellOf = make([]logic.Cell, p.spotOf[g.Cells-1]+1)
	p.rowOf = make([]uint8, len(p.cellOf))
	for cell, at := range p.spotOf {
		p.cellOf[at], p.rowOf[at] = logic.Cell(cell), uint8(g.At[cell].Row)
		p.board.putCell(at)
		p.patches = append(p.patches, patchAround(g, g.At[cell].Row, g.At[cell].Col))
	}
	for row := range slices.Chunk(p.spotOf, g.Width) {
		p.rows = append(p.rows, rows{row[0], row[g.Width-1]})
	}
	return p
}

// assign copies a set, and clear empties one. They pass over the bands beyond the board, which on most boards are nearly all.
func (p *packing) assign(s, other *cellSet) {
	s.top, s.end = other.top, other.end
	copy(s.bands[:p.board.end+1], other.bands[:])
}

func (p *packing) clear(s *cellSet) { p.assign(s, &noCells) }

var noCells cellSet

// above and below return, for each cell of a band, the bit of its neighbour on that side. They
// are given the next band on that side too. As with beside, bits off the board may be set.
func (p *packing) above(cells, before uint64) uint64 {
	return cells<<(p.stride%64) | before>>(p.lastRow%64)
}
func (p *packing) below(cells, after uint64) uint64 {
	return cells>>(p.stride%64) | after<<(p.lastRow%64)
}

// beside returns the cells of a band that are in or beside some of its own, or of the bands before and after.
func (p *packing) beside(before, cells, after uint64) uint64 {
	if p.lastRow > 0 { // a wide board has a row to a band, and needs no shifts
		before, after = p.above(cells, before), p.below(cells, after)
	}
	return cells | cells<<1 | cells>>1 | before | after
}

// near returns the cells of a band that are in or beside a set. They may lie off the board.
func (p *packing) near(s *cellSet, band int) uint64 {
	return p.beside(s.bands[band-1], s.bands[band], s.bands[band+1])
}

// around returns the bands, from top up to end, that may have cells in or beside a set.
func (p *packing) around(s *cellSet) (top, end int) {
	return max(s.top-1, 1), min(s.end+1, p.board.end)
}

// grow adds to a set those of some cells that are beside it, and reports whether there were any.
func (p *packing) grow(s, allowed *cellSet) bool {
	top, end := p.around(s)
	var before, added uint64
	for band := top; band < end; band++ {
		cells := s.bands[band]
		more := p.beside(before, cells, s.bands[band+1]) & allowed.bands[band] &^ cells
		s.bands[band], before, added = cells|more, cells, added|more
	}
	if s.bands[top] == 0 {
		top = s.top
	}
	if s.bands[end-1] == 0 {
		end = s.end
	}
	s.top, s.end = top, end
	return added != 0
}

// spread adds to a set those of some cells that are joined to it through each other.
func (p *packing) spread(s, allowed *cellSet) {
	for more := true; more; {
		more = p.grow(s, allowed)
	}
}

// rows is some whole rows of the board, by their first and last cells.
type rows struct{ first, last spot }

// rowsAround returns the rows within a distance of those from a set's first to its last.
func (p *packing) rowsAround(s *cellSet, distance int) rows {
	top, bottom := int(p.rowOf[s.first()])-distance, int(p.rowOf[s.last()])+distance
	return rows{p.rows[max(top, 0)].first, p.rows[min(bottom, len(p.rows)-1)].last}
}

// in returns the part of the rows that lies in one of their bands.
func (r rows) in(band int) uint64 {
	const all = ^uint64(0)
	start := spot(64 * band)
	return all << ((max(r.first, start) - start) % 64) & (all >> ((63 - min(r.last-start, 63)) % 64))
}

// columns returns the columns in which a set has members.
func (p *packing) columns(s *cellSet) (columns uint64) {
	var all uint64
	for _, cells := range s.bands[s.top:s.end] {
		all |= cells
	}
	for shift := uint(0); shift <= p.lastRow; shift += p.stride {
		columns |= all >> (shift % 64)
	}
	return columns & p.firstRow
}

// patchOn returns the patch that has a set in its middle.
func (p *packing) patchOn(s *cellSet) *patch {
	top, bottom, columns := int(p.rowOf[s.first()]), int(p.rowOf[s.last()]), p.columns(s)
	left, right := bits.TrailingZeros64(columns), bits.Len64(columns)-1
	return &p.patches[(top+bottom)/2*p.grid.Width+(left+right)/2]
}

// areaIn returns the members of a set that lie in a patch.
func (p *packing) areaIn(s *cellSet, window *patch) (a area) {
	if p.grid.Width < patchSide && p.grid.Height < patchSide {
		const bandBits = 64 / patchSide * patchSide
		return area{s.bands[1] | s.bands[2]<<bandBits, s.bands[2] >> (64 - bandBits)}
	}
	columns := p.firstRow % (1 << patchSide)
	for _, row := range slices.Backward(p.rows[window.top:min(window.top+patchSide, len(p.rows))]) {
		at := row.first + spot(window.left)
		a = a.movedDown().or(area{low: s.bands[at.band()] >> (at % 64) & columns})
	}
	return a
}
