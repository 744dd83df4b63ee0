package puzzle

import (
	"cmp"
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

// Fingerprint hashes the type, any number of stars, and the least of the
// puzzle's eight images. A Sudoku is also the same with its digits renamed.
func (p Puzzle) Fingerprint() Fingerprint {
	text := []byte(p.Type)
	if p.Stars != 0 {
		text = binary.BigEndian.AppendUint32(text, uint32(p.Stars))
	}
	for _, word := range p.leastImage() {
		text = binary.BigEndian.AppendUint32(text, word)
	}
	sum := sha256.Sum256(text)
	return Fingerprint(binary.BigEndian.Uint64(sum[:]))
}

func (p Puzzle) leastImage() []uint32 {
	lattice, marks := p.marks()
	essence, box := p.Type.ClueKind().notation().essence, p.Box()
	var least, image []uint32
	for s := range symmetry(8) {
		if s&transpose != 0 && box.Width != box.Height {
			continue // the boxes would change their shape
		}
		image = s.appendImage(image[:0], lattice, marks, essence)
		if p.Type.ClueKind() == DigitClues {
			renameDigits(image[1:])
		}
		if len(least) > 1 && cmp.Or(cmp.Compare(image[0], least[0]), cmp.Compare(slices.Min(image[1:]), least[1])) > 0 {
			continue // it is not the least, and need not be sorted
		}
		slices.Sort(image[1:])
		if least == nil || slices.Compare(image, least) < 0 {
			least, image = image, least
		}
	}
	return least
}

// renameDigits sorts the marks of an image, and numbers their digits in order
// of first appearance.
func renameDigits(words []uint32) {
	slices.Sort(words)
	var digits []uint16
	for i, word := range words {
		digit := uint16(word)
		if Clue(digit) == Wild {
			continue
		}
		if !slices.Contains(digits, digit) {
			digits = append(digits, digit)
		}
		words[i] = word - uint32(digit) + uint32(slices.Index(digits, digit))
	}
}

// mark is something printed at a position of a lattice.
type mark struct {
	at   Cell
	clue Clue
}

// marks lists what is printed. Borders need a lattice with the edges between
// cells. A room's number marks all its cells, as turning changes which is first.
func (p Puzzle) marks() (lattice Size, marks []mark) {
	marks = make([]mark, 0, p.Area()/2)
	if !p.Type.HasBorders() {
		lattice = p.Lattice()
		for position, clue := range p.Clues {
			if clue != Blank {
				marks = append(marks, mark{lattice.Cell(position), clue})
			}
		}
		return lattice, marks
	}
	for _, room := range p.Rooms() {
		for _, cell := range room {
			at := p.Cell(cell)
			if clue := p.Clues[room[0]]; clue != Blank {
				marks = append(marks, mark{Cell{2 * at.Row, 2 * at.Col}, clue})
			}
			if p.Borders[cell]&BorderRight != 0 {
				marks = append(marks, mark{at: Cell{2 * at.Row, 2*at.Col + 1}})
			}
			if p.Borders[cell]&BorderBelow != 0 {
				marks = append(marks, mark{at: Cell{2*at.Row + 1, 2 * at.Col}})
			}
		}
	}
	return p.halfSteps(), marks
}

// symmetry is one of the eight ways to turn and mirror a board. The flips come
// before the transposition.
type symmetry uint8

const (
	flipRows symmetry = 1 << iota
	flipCols
	transpose
)

// appendImage appends the lattice's size and then each mark with its position,
// as they stand after the symmetry.
func (s symmetry) appendImage(words []uint32, from Size, marks []mark, essence func(Clue, symmetry) Clue) []uint32 {
	to := from
	if s&transpose != 0 {
		to = Size{from.Height, from.Width}
	}
	words = append(slices.Grow(words, len(marks)+1), uint32(to.Width<<16|to.Height))
	for _, m := range marks {
		if s&flipRows != 0 {
			m.at.Row = from.Height - 1 - m.at.Row
		}
		if s&flipCols != 0 {
			m.at.Col = from.Width - 1 - m.at.Col
		}
		if s&transpose != 0 {
			m.at = Cell{m.at.Col, m.at.Row}
		}
		if essence != nil {
			m.clue = essence(m.clue, s)
		}
		words = append(words, uint32(to.Index(m.at))<<16|uint32(uint16(m.clue)))
	}
	return words
}

// swapIf exchanges the clues a and b if the symmetry includes the move.
func (s symmetry) swapIf(move symmetry, clue, a, b Clue) Clue {
	if s&move != 0 && (clue == a || clue == b) {
		return a + b - clue
	}
	return clue
}

func turnShape(clue Clue, s symmetry) Clue { return s.swapIf(transpose, clue, Tall, Wide) }

func turnArrow(clue Clue, s symmetry) Clue {
	clue = s.swapIf(flipRows, clue, ArrowUp, ArrowDown)
	clue = s.swapIf(flipCols, clue, ArrowLeft, ArrowRight)
	clue = s.swapIf(transpose, clue, ArrowUp, ArrowLeft)
	return s.swapIf(transpose, clue, ArrowDown, ArrowRight)
}

func sortRuns(clue Clue, _ symmetry) Clue {
	runs := clue.Runs()
	slices.Sort(runs)
	return RunsClue(runs...)
}
