package book

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/puzzle"
)

// The tests read a finished PDF back as a person would, by where the ink lies.
// Coordinates here are the PDF's own, with y rising from the foot of the page.

type printedText struct {
	x, y, size float64
	text       string
}

type printedBox struct {
	left, bottom, right, top float64
	// weight is a line's width; grey is a fill's shade, 0 for black.
	weight, grey float64
}

type printedPage struct {
	number       int
	texts        []printedText
	lines, fills []printedBox
	// strokes has the width of everything drawn with a pen, whatever its shape.
	strokes []float64
}

var (
	pageStream = regexp.MustCompile(`(?s)/Contents \d+ 0 R>>\nendobj\n\d+ 0 obj\n<<[^>]*>>\nstream\n(.*?)\nendstream`)
	textOp     = regexp.MustCompile(`(?s)BT (\S+) (\S+) Td \(((?:[^\\)]|\\.)*)\) Tj ET|[^\n ]+`)
	unescape   = strings.NewReplacer(`\\`, `\`, `\(`, "(", `\)`, ")", `\r`, "\r")
)

func publish(t *testing.T, cards []draw.Card, opts Options) []printedPage {
	t.Helper()
	pages, _ := publishWithReport(t, cards, opts)
	return pages
}

func publishWithReport(t *testing.T, cards []draw.Card, opts Options) ([]printedPage, Report) {
	t.Helper()
	var file bytes.Buffer
	report, err := Write(&file, cards, opts)
	if err != nil {
		t.Fatal(err)
	}
	var pages []printedPage
	for i, match := range pageStream.FindAllSubmatch(file.Bytes(), -1) {
		inflated, err := zlib.NewReader(bytes.NewReader(match[1]))
		if err != nil {
			t.Fatal(err)
		}
		content, err := io.ReadAll(inflated)
		if err != nil {
			t.Fatal(err)
		}
		pages = append(pages, readPage(i+1, string(content)))
	}
	if len(pages) != report.Pages {
		t.Fatalf("read %d pages of %d", len(pages), report.Pages)
	}
	return pages, report
}

func readPage(number int, content string) printedPage {
	page := printedPage{number: number}
	var operands []float64
	var size, weight, shade float64
	back := func(n int) float64 { return operands[len(operands)-n] }
	for _, op := range textOp.FindAllStringSubmatch(content, -1) {
		if value, err := strconv.ParseFloat(op[0], 64); err == nil {
			operands = append(operands, value)
		}
		switch op[0] {
		case "Tf":
			size = back(1)
		case "w":
			weight = back(1)
		case "g":
			shade = back(1)
		case "S", "s", "B", "b":
			page.strokes = append(page.strokes, weight)
		case "l":
			page.lines = append(page.lines, printedBox{back(4), back(1), back(2), back(3), weight, 0})
		case "re":
			page.fills = append(page.fills, printedBox{back(4), back(3) + back(1), back(4) + back(2), back(3), 0, shade})
		}
		if op[1] != "" {
			x, _ := strconv.ParseFloat(op[1], 64)
			y, _ := strconv.ParseFloat(op[2], 64)
			page.texts = append(page.texts, printedText{x, y, size, fromUTF16([]byte(unescape.Replace(op[3])))})
		}
	}
	return page
}

func fromUTF16(raw []byte) string {
	units := make([]uint16, len(raw)/2)
	for i := range units {
		units[i] = binary.BigEndian.Uint16(raw[2*i:])
	}
	return string(utf16.Decode(units))
}

func (p printedPage) String() string {
	var all []string
	for _, text := range p.texts {
		all = append(all, text.text)
	}
	return strings.Join(all, "\n")
}

// words is the text as it reads, across the ends of lines.
func (p printedPage) words() string { return strings.Join(strings.Fields(p.String()), " ") }

// frames finds the boards: a top, a bottom, a left and a right side in a row.
func (p printedPage) frames() []printedBox {
	var frames []printedBox
	for i := 3; i < len(p.lines); i++ {
		top, bottom, left, right := p.lines[i-3], p.lines[i-2], p.lines[i-1], p.lines[i]
		if top.left == left.left && top.top == left.top && bottom.bottom == left.bottom && bottom.right == right.right &&
			right.top == top.top && top.right == right.right && top.weight == right.weight {
			frames = append(frames, printedBox{left.left, left.bottom, right.right, left.top, top.weight, 0})
		}
	}
	return frames
}

// textNear returns the text with a prefix that starts closest to a point.
func (p printedPage) textNear(x, y float64, prefix string, ok func(printedText) bool) string {
	nearest, least := "", math.Inf(1)
	for _, t := range p.texts {
		if distance := math.Hypot(t.x-x, t.y-y); distance < least && strings.HasPrefix(t.text, prefix) && ok(t) {
			nearest, least = strings.TrimPrefix(t.text, prefix), distance
		}
	}
	return nearest
}

func (p printedPage) numberAbove(frame printedBox) int {
	number, _ := strconv.Atoi(p.textNear(frame.left, frame.top, "", func(t printedText) bool {
		return t.y > frame.top && t.y < frame.top+10 && t.x <= frame.left+0.01
	}))
	return number
}

func (p printedPage) seedBelow(frame printedBox) string {
	return p.textNear(frame.left, frame.bottom, "seed ", func(t printedText) bool {
		return t.y < frame.bottom && t.x <= frame.left+0.01
	})
}

func (b printedBox) covers(x, y float64) bool {
	const slack = 0.05
	return x > b.left-slack && x < b.right+slack && y > b.bottom-slack && y < b.top+slack
}

// answerIn reads a board's wall, numbers or regions, whichever its type has.
func (p printedPage) answerIn(frame printedBox, board puzzle.Puzzle) puzzle.Solution {
	side := (frame.right - frame.left) / float64(board.Width)
	middle := func(a, b int) (x, y float64) {
		one, other := board.Cell(a), board.Cell(b)
		return frame.left + side*float64(one.Col+other.Col+1)/2, frame.top - side*float64(one.Row+other.Row+1)/2
	}
	bordered := func(a, b int) bool {
		for _, line := range p.lines {
			if line.weight > frame.weight/2 && line.covers(middle(a, b)) {
				return true
			}
		}
		return false
	}
	answer := make(puzzle.Solution, board.Area())
	var flood func(cell, label int)
	flood = func(cell, label int) {
		if answer[cell] == 0 {
			answer[cell] = label
			for next := range board.Neighbours(cell) {
				if !bordered(cell, next) {
					flood(next, label)
				}
			}
		}
	}
	for cell := range answer {
		x, y := middle(cell, cell)
		switch board.Type {
		case puzzle.Nurikabe:
			for _, fill := range p.fills {
				if fill.covers(x, y) && fill.grey < 0.5 {
					answer[cell] = puzzle.Wall
				}
			}
		case puzzle.Fillomino:
			answer[cell], _ = strconv.Atoi(p.textNear(x-side/5, y-side/5, "", func(t printedText) bool { return t.text != "?" }))
		default:
			flood(cell, cell+1)
		}
	}
	if board.Type.Labelled() {
		return answer.Renumbered()
	}
	return answer
}
