package gen

import (
	"encoding/base32"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/lines"
	"github.com/gridproof/gridproof/puzzle"
)

// Mask is a pattern of cells: those that hold a clue, or in Galaxies the dark ones
// of a picture. It is spelt as in a recipe's text, such as "4x4-dv7g"; [ReadMask] makes one.
type Mask string

// maskDigits spell the cells after the size: a bit each in reading order, highest first, padded to whole bytes.
var maskDigits = base32.NewEncoding("0123456789abcdefghijklmnopqrstuv").WithPadding(base32.NoPadding)

// Size is that of the mask's board. It is zero if the text is not a mask.
func (m Mask) Size() puzzle.Size {
	size, _ := m.decode()
	return size
}

func (m Mask) cells() construct.Mask {
	_, cells := m.decode()
	return cells
}

func encodeMask(size puzzle.Size, cells construct.Mask) Mask {
	packed := make([]byte, (len(cells)+7)/8)
	for i, cell := range cells {
		if cell == construct.Marked {
			packed[i/8] |= 0x80 >> (i % 8)
		}
	}
	return Mask(size.String() + "-" + maskDigits.EncodeToString(packed))
}

// decode returns zero values unless the text is what encodeMask gives.
func (m Mask) decode() (puzzle.Size, construct.Mask) {
	sizeText, digits, found := strings.Cut(string(m), "-")
	if !found {
		return puzzle.Size{}, ""
	}
	size, sizeErr := puzzle.ParseSize(sizeText)
	packed, digitsErr := maskDigits.DecodeString(digits)
	if sizeErr != nil || digitsErr != nil || 8*len(packed) < size.Area() {
		return puzzle.Size{}, ""
	}
	cells := make([]byte, size.Area())
	for i := range cells {
		cells[i] = construct.Unmarked
		if packed[i/8]&(0x80>>(i%8)) != 0 {
			cells[i] = construct.Marked
		}
	}
	if encodeMask(size, construct.Mask(cells)) != m {
		return puzzle.Size{}, ""
	}
	return size, construct.Mask(cells)
}

// ReadMask reads a grid of "#" for the marked cells and "." for the others, a row
// to a line, spaced or not. It passes over blank lines, and text above or below the grid.
func ReadMask(r io.Reader) (Mask, error) {
	var grid maskGrid
	for line, err := range lines.All(r) {
		if err != nil {
			return "", err
		}
		if err := grid.add(line); err != nil {
			return "", err
		}
	}
	if len(grid.rows) == 0 {
		return "", errors.New("it has no grid: write a row to a line, with # for a marked cell and . for any other")
	}
	size := puzzle.Size{Width: len(grid.rows[0]), Height: len(grid.rows)}
	if min(size.Width, size.Height) < MinSide {
		return "", fmt.Errorf("line %d: the grid that starts here is %v, and its sides must be at least %d cells", grid.firstLine, size, MinSide)
	}
	return encodeMask(size, construct.Mask(strings.Join(grid.rows, ""))), nil
}

// maskGrid collects the rows of a mask's file.
type maskGrid struct {
	rows []string
	// firstLine is the number of the first row's line, and textLine that of the first text after it, or 0.
	firstLine, textLine int
}

func (g *maskGrid) add(line lines.Line) error {
	if line.TooLong {
		return fmt.Errorf("line %d: %w", line.Number, lines.ErrTooLong)
	}
	// NFKC undoes an editor's "…" for three dots.
	row := strings.Join(strings.FieldsFunc(norm.NFKC.String(line.Text), isCellSeparator), "")
	strays := []rune(strings.NewReplacer("#", "", ".", "").Replace(row))
	cells := strings.Count(row, "#") + strings.Count(row, ".")
	switch {
	case row == "":
	case cells <= len(strays): // a title or a note, not a row with a slip in it
		if len(g.rows) > 0 && g.textLine == 0 {
			g.textLine = line.Number
		}
	case len(strays) > 0:
		return fmt.Errorf("line %d: %q is not a cell: write # for a marked one and . for any other", line.Number, strays[0])
	case g.textLine > 0:
		return fmt.Errorf("line %d: it lies between two rows, and is not a row of # and . cells", g.textLine)
	case len(row) > MaxSide || len(g.rows) == MaxSide:
		return fmt.Errorf("line %d: the grid's sides must be at most %d cells", line.Number, MaxSide)
	case len(g.rows) == 0:
		g.rows, g.firstLine = []string{row}, line.Number
	case len(row) != len(g.rows[0]):
		return fmt.Errorf("line %d: this row has %d cells and that on line %d has %d: write . for every cell that is not marked",
			line.Number, len(row), g.firstLine, len(g.rows[0]))
	default:
		g.rows = append(g.rows, row)
	}
	return nil
}

func isCellSeparator(r rune) bool { return lines.IsSeparator(r) || r == '|' }
