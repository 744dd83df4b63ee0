package book

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Paper is a page size: a lower-case name, or a width and height in inches such as "5.5x8.5".
type Paper string

// The page sizes that have measures of their own.
const (
	A4         Paper = "a4"
	A5         Paper = "a5"
	Letter     Paper = "letter"
	SixByNine  Paper = "6x9"
	EightByTen Paper = "8x10"
)

const (
	inch = 72.0
	mm   = inch / 25.4
)

// The sides of a page, in inches. A smaller one cannot hold a type's rules in legible text.
const leastSide, mostSide = 4, 24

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
	A5:         {width: 148 * mm, height: 210 * mm, inner: 18 * mm, outer: 11 * mm, head: 17 * mm, foot: 15.9 * mm, em: 10},
	Letter:     {width: 8.5 * inch, height: 11 * inch, inner: 23 * mm, outer: 16 * mm, head: 25 * mm, foot: 22 * mm, em: 13},
	EightByTen: {width: 8 * inch, height: 10 * inch, inner: 22 * mm, outer: 14 * mm, head: 23 * mm, foot: 21 * mm, em: 12},
	SixByNine:  {width: 6 * inch, height: 9 * inch, inner: 20 * mm, outer: 12 * mm, head: 21 * mm, foot: 19 * mm, em: 10.5},
}

var inchSize = regexp.MustCompile(`^(\d+(?:\.\d+)?)\s*(?:in|")?\s*[x×]\s*(\d+(?:\.\d+)?)\s*(?:in|")?$`)

// ParsePaper reads "a4", "a5", "letter", or a width and height in inches, in any letter case.
func ParsePaper(text string) (Paper, error) {
	paper := Paper(strings.ToLower(strings.TrimSpace(text)))
	if _, known := sheets[paper]; known {
		return paper, nil
	}
	width, height, isSize := paper.inches()
	switch {
	case !isSize:
		return "", fmt.Errorf("unknown paper %.40q: choose %s, %s, %s, or a width and height in inches such as %s", text, A4, A5, Letter, SixByNine)
	case min(width, height) < leastSide || max(width, height) > mostSide:
		return "", fmt.Errorf("cannot use paper %.40q: its width and height are in inches, from %d to %d", text, leastSide, mostSide)
	case width == 8.5 && height == 11:
		return Letter, nil
	}
	return Paper(fmt.Sprintf("%gx%g", width, height)), nil
}

func (p Paper) inches() (width, height float64, isSize bool) {
	match := inchSize.FindStringSubmatch(string(p))
	if match == nil {
		return 0, 0, false
	}
	width, _ = strconv.ParseFloat(match[1], 64)
	height, _ = strconv.ParseFloat(match[2], 64)
	return width, height, true
}

// sheet gives the measures of a paper from [ParsePaper]. Other sizes than the
// named ones have the proportions of 6x9, with text from 9.5 to 13 points.
func (p Paper) sheet() sheet {
	if s, known := sheets[p]; known {
		return s
	}
	width, height, _ := p.inches()
	em := min(max(1.75*width, 9.5), max(1.2*height, 9.5), 13)
	return sheet{width: width * inch, height: height * inch, inner: 5 * em, outer: 3.2 * em, head: 5.4 * em, foot: 5 * em, em: em}
}

// mostPages is the thickest book that print-on-demand services bind on this paper.
func (p Paper) mostPages() int {
	switch p {
	case Letter:
		return 590
	case A4:
		return 780
	}
	return 828
}

// leastInner is the margin at the spine for a book of so many pages: what
// print-on-demand services ask for, and a little for lines and dots on a board's rim.
func leastInner(pages int) float64 {
	const overhang = 1.5 * mm
	switch {
	case pages <= 300:
		return 12.7*mm + overhang
	case pages <= 500:
		return 15.9*mm + overhang
	case pages <= 700:
		return 19.1*mm + overhang
	}
	return 22.3*mm + overhang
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
