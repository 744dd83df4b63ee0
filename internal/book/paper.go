package book

import (
	"fmt"
	"strings"
)

// Paper is a page size, by its lower-case name.
type Paper string

// The page sizes.
const (
	A4         Paper = "a4"
	Letter     Paper = "letter"
	SixByNine  Paper = "6x9"
	EightByTen Paper = "8x10"
)

const (
	inch = 72.0
	mm   = inch / 25.4
)

// sheet is a page's measures. The margin at the spine is the wider one, since
// the binding swallows some of it.
type sheet struct {
	width, height            float64
	inner, outer, head, foot float64
	// em is the size of the text, which other type is in proportion to.
	em float64
}

var sheets = map[Paper]sheet{
	A4:         {width: 210 * mm, height: 297 * mm, inner: 23 * mm, outer: 15 * mm, head: 26 * mm, foot: 23 * mm, em: 13},
	Letter:     {width: 8.5 * inch, height: 11 * inch, inner: 23 * mm, outer: 16 * mm, head: 25 * mm, foot: 22 * mm, em: 13},
	EightByTen: {width: 8 * inch, height: 10 * inch, inner: 22 * mm, outer: 14 * mm, head: 23 * mm, foot: 21 * mm, em: 12},
	SixByNine:  {width: 6 * inch, height: 9 * inch, inner: 20 * mm, outer: 12 * mm, head: 21 * mm, foot: 19 * mm, em: 10.5},
}

// ParsePaper reads "a4", "letter", "6x9" or "8x10", in any letter case.
func ParsePaper(text string) (Paper, error) {
	paper := Paper(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(text)), "×", "x"))
	if _, known := sheets[paper]; !known {
		return "", fmt.Errorf("unknown paper %.40q: choose from %s, %s, %s, %s", text, A4, Letter, SixByNine, EightByTen)
	}
	return paper, nil
}

// body is the part of a page inside its margins.
func (s sheet) body(page int) box {
	left := s.outer
	if isRightHand(page) {
		left = s.inner
	}
	return box{left, s.head, s.width - s.inner - s.outer, s.height - s.head - s.foot}
}

func isRightHand(page int) bool { return page%2 == 1 }

type box struct{ left, top, width, height float64 }

func (b box) right() float64  { return b.left + b.width }
func (b box) bottom() float64 { return b.top + b.height }
func (b box) middle() float64 { return b.left + b.width/2 }

// turned is the box after a quarter turn about its centre.
func (b box) turned() box {
	shift := (b.width - b.height) / 2
	return box{b.left + shift, b.top - shift, b.height, b.width}
}
