package nurikabe

import (
	"iter"
	"math/bits"
)

// maxSide is the most rows and columns of a board that is built.
const maxSide = 40

// cellSet is a set of the cells of a whole board, with a word for each band of rows, as a [packing]
// lays them out. The board's first band is band 1, so every band has two neighbours.
type cellSet struct {
	// Members lie only in the bands from top up to end.
	top, end int
	bands    [maxSide + 2]uint64
}

// spot is the place of a cell in a [cellSet]: 64 times its band, and its bit. Spots rise in reading order.
type spot uint

// firstSpot returns the first of some cells of a band.
func firstSpot(band int, cells uint64) spot { return spot(64*band + bits.TrailingZeros64(cells)) }

func (at spot) band() int   { return int(at / 64) }
func (at spot) bit() uint64 { return 1 << (at % 64) }

// put adds some cells of a band.
func (s *cellSet) put(band int, cells uint64) {
	if cells == 0 {
		return
	}
	if s.empty() || band < s.top {
		s.top = band
	}
	s.bands[band] |= cells
	s.end = max(s.end, band+1)
}

func (s *cellSet) putCell(at spot)    { s.put(at.band(), at.bit()) }
func (s *cellSet) removeCell(at spot) { s.bands[at.band()] &^= at.bit() }
func (s *cellSet) has(at spot) bool   { return s.bands[at.band()]&at.bit() != 0 }

// toggle is for a set whose bands already span the board.
func (s *cellSet) toggle(at spot) { s.bands[at.band()] ^= at.bit() }

// empty reports whether nothing was ever put in the set.
func (s *cellSet) empty() bool { return s.end == 0 }

// first and last return those members of a set that has some, and has never lost any.
func (s *cellSet) first() spot { return firstSpot(s.top, s.bands[s.top]) }
func (s *cellSet) last() spot  { return spot(64*s.end - 1 - bits.LeadingZeros64(s.bands[s.end-1])) }

func (s *cellSet) add(other *cellSet) {
	for band := other.top; band < other.end; band++ {
		s.put(band, other.bands[band])
	}
}

func (s *cellSet) remove(other *cellSet) {
	for band := other.top; band < other.end; band++ {
		s.bands[band] &^= other.bands[band]
	}
}

func (s *cellSet) count() (cells int) {
	for _, band := range s.bands[s.top:s.end] {
		cells += bits.OnesCount64(band)
	}
	return cells
}

func (s *cellSet) meets(other *cellSet) bool {
	for band := max(s.top, other.top); band < min(s.end, other.end); band++ {
		if s.bands[band]&other.bands[band] != 0 {
			return true
		}
	}
	return false
}

// all yields the members in reading order.
func (s *cellSet) all() iter.Seq[spot] {
	return func(yield func(spot) bool) {
		for band := s.top; band < s.end; band++ {
			for cells := s.bands[band]; cells != 0; cells &= cells - 1 {
				if !yield(firstSpot(band, cells)) {
					return
				}
			}
		}
	}
}

// nth returns the member that has some others before it in reading order.
func (s *cellSet) nth(before int) spot {
	band := s.top
	for ; before >= bits.OnesCount64(s.bands[band]); band++ {
		before -= bits.OnesCount64(s.bands[band])
	}
	cells := s.bands[band]
	for range before {
		cells &= cells - 1 // without its first cell
	}
	return firstSpot(band, cells)
}
