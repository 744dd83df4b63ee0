package book

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"io"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/gridproof/gridproof/internal/draw"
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
	number        int
	texts         []printedText
	lines, fills  []printedBox
	circles, dots []printedBox
	// polygons has the box round each filled shape with straight sides.
	polygons []printedBox
	// strokes has the width of everything drawn with a pen, whatever its shape.
	strokes []float64
}

var (
	textOp   = regexp.MustCompile(`(?s)^BT (\S+) (\S+) Td \(((?:[^\\)]|\\.)*)\) Tj ET`)
	unescape = strings.NewReplacer(`\\`, `\`, `\(`, "(", `\)`, ")", `\r`, "\r")
)

func TestMain(m *testing.M) {
	debug.SetGCPercent(800) // the PDF library makes a megabyte of garbage for each page
	m.Run()
}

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
	for i, afterPage := range bytes.Split(file.Bytes(), []byte("\n/Contents "))[1:] {
		_, stream, _ := bytes.Cut(afterPage, []byte("\nstream\n"))
		inflated, err := zlib.NewReader(bytes.NewReader(stream))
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
	var operands, curve, corners []float64
	var size, weight, shade float64
	back := func(n int) float64 { return operands[len(operands)-n] }
	for content != "" {
		word := content[:strings.IndexAny(content, " \n")]
		if word == "BT" {
			if op := textOp.FindStringSubmatch(content); op != nil {
				x, _ := strconv.ParseFloat(op[1], 64)
				y, _ := strconv.ParseFloat(op[2], 64)
				page.texts = append(page.texts, printedText{x, y, size, fromUTF16([]byte(unescape.Replace(op[3])))})
				word = op[0]
			}
		}
		content = content[len(word)+1:]
		if strings.IndexAny(word, "-.0123456789") == 0 {
			value, _ := strconv.ParseFloat(word, 64)
			operands = append(operands, value)
		}
		switch word {
		case "Tf":
			size = back(1)
		case "w":
			weight = back(1)
		case "g":
			shade = back(1)
		case "c":
			curve = append(curve, back(2), back(1))
		case "S", "s", "B", "b":
			page.strokes = append(page.strokes, weight)
			// A circle is six curves. The third ends at its left and the last at its right.
			if len(curve) == 12 {
				radius := (curve[10] - curve[4]) / 2
				page.circles = append(page.circles, printedBox{curve[4], curve[5] - radius, curve[10], curve[5] + radius, weight, shade})
			}
			curve, corners = nil, nil
		case "m":
			corners = []float64{back(2), back(1)}
		case "f":
			if len(corners) > 4 {
				page.polygons = append(page.polygons, boxRound(corners))
				page.lines = page.lines[:len(page.lines)-(len(corners)/2-1)]
			}
			corners = nil
		case "l":
			corners = append(corners, back(2), back(1))
			line := printedBox{back(4), back(1), back(2), back(3), weight, 0}
			if line.left == line.right && line.top == line.bottom {
				page.dots = append(page.dots, line)
			} else {
				page.lines = append(page.lines, line)
			}
		case "re":
			page.fills = append(page.fills, printedBox{back(4), back(3) + back(1), back(4) + back(2), back(3), 0, shade})
		}
	}
	return page
}

func boxRound(points []float64) printedBox {
	b := printedBox{left: points[0], right: points[0], bottom: points[1], top: points[1]}
	for point := range slices.Chunk(points, 2) {
		b.left, b.right, b.bottom, b.top = min(b.left, point[0]), max(b.right, point[0]), min(b.bottom, point[1]), max(b.top, point[1])
	}
	return b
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
