package puzzle

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
)

// Fingerprint identifies a puzzle up to turning and mirroring the board. It is
// 64 bits of a SHA-256 hash, and the same in every release.
type Fingerprint uint64

// String gives the fingerprint as 16 hexadecimal digits.
func (f Fingerprint) String() string { return fmt.Sprintf("%016x", uint64(f)) }

// Fingerprint hashes the type and the least of the puzzle's eight images.
func (p Puzzle) Fingerprint() Fingerprint {
	var positions []int
	for position, clue := range p.Clues {
		if clue != Blank {
			positions = append(positions, position)
		}
	}
	var least, image []uint32
	for s := range symmetry(8) {
		image = p.image(image[:0], positions, s)
		if least == nil || slices.Compare(image, least) < 0 {
			least, image = image, least
		}
	}
	text := append(make([]byte, 0, len(p.Type)+4*len(least)), p.Type...)
	for _, word := range least {
		text = binary.BigEndian.AppendUint32(text, word)
	}
	sum := sha256.Sum256(text)
	return Fingerprint(binary.BigEndian.Uint64(sum[:]))
}

// symmetry is one of the eight ways to turn and mirror a board.
type symmetry uint8

const (
	flipRows symmetry = 1 << iota
	flipCols
	transpose
)

// image appends the lattice's size and then each clue with its position, in
// reading order, as they stand after a symmetry.
func (p Puzzle) image(words []uint32, positions []int, s symmetry) []uint32 {
	from, essence := p.Lattice(), p.Type.rules().essence
	to := from
	if s&transpose != 0 {
		to = Size{from.Height, from.Width}
	}
	words = append(slices.Grow(words, len(positions)+1), uint32(to.Width<<16|to.Height))
	for _, position := range positions {
		at := from.Cell(position)
		if s&flipRows != 0 {
			at.Row = from.Height - 1 - at.Row
		}
		if s&flipCols != 0 {
			at.Col = from.Width - 1 - at.Col
		}
		if s&transpose != 0 {
			at = Cell{at.Col, at.Row}
		}
		clue := essence(p.Clues[position], s&transpose != 0)
		words = append(words, uint32(to.Index(at))<<16|uint32(uint16(clue)))
	}
	slices.Sort(words[1:])
	return words
}
