package book

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/puzzle"
)

func printPuzzles(p *press, g grid) {
	first, last := g.entries[0].answerPage, g.entries[len(g.entries)-1].answerPage
	pointer := fmt.Sprintf("Answers on page %d", first)
	if last > first {
		pointer = fmt.Sprintf("Answers on pages %d–%d", first, last)
	}
	p.font(italic, 0.75*p.em, grey)
	p.text(p.body.middle(), p.footLine(), centred, pointer)
	p.eachBoard(g, func(e *entry, board, captions box) {
		printHeading(p, e, captions)
		p.board(board, e.Puzzle, nil)
		printCredit(p, e, captions)
		printSmallPrint(p, e, captions)
	})
}

// printHeading sets a puzzle's number, size, any count of stars, and grade above it.
func printHeading(p *press, e *entry, captions box) {
	const pip, pitch = 4.5, 7.0 // the side of each square that shows the grade, and the step between them
	y := captions.top - 8
	p.font(draw.SansBold, 14, black)
	taken := p.text(captions.left, y, flushLeft, strconv.Itoa(e.number))

	grades := puzzle.Difficulties()
	x := captions.right() + pitch - pip - pitch*float64(len(grades))
	p.font(draw.Sans, 8, grey)
	size := fmt.Sprintf("%d×%d", e.Puzzle.Width, e.Puzzle.Height)
	notes := []string{size, gradeName(e.Grade.Difficulty)}
	if stars := starCount(e.Puzzle); stars != "" {
		notes = slices.Insert(notes, 0, stars)
	}
	p.text(x-pitch/2, y, flushRight, p.fitting(notes, x-captions.left-taken-pitch))

	p.pdf.SetLineWidth(draw.Hairline)
	p.pdf.SetDrawColor(black, black, black)
	p.pdf.SetFillColor(black, black, black)
	for i, d := range grades {
		paint := "D"
		if d <= e.Grade.Difficulty {
			paint = "DF"
		}
		p.pdf.Rect(x+pitch*float64(i), y-pip-0.5, pip, pip, paint)
	}
}

// starCount is empty for a puzzle that has no stars.
func starCount(p puzzle.Puzzle) string {
	switch p.Stars {
	case 0:
		return ""
	case 1:
		return "1 star"
	}
	return fmt.Sprint(p.Stars, " stars")
}

// fitting joins as many of the notes as fit in a width, and always the first.
func (p *press) fitting(notes []string, width float64) string {
	const between = "  ·  "
	for len(notes) > 1 && p.pdf.GetStringWidth(strings.Join(notes, between)) > width {
		notes = notes[:len(notes)-1]
	}
	return strings.Join(notes, between)
}

// The type of a puzzle's own title and author, and the room above it.
const creditSize, creditGap = 9.0, 2.5

// credit is a puzzle's own title and author, if it has either.
func (e *entry) credit() string {
	title, author := oneLine(e.Title), oneLine(e.Author)
	switch {
	case author == "":
		return title
	case title == "":
		return "by " + author
	}
	return title + ", by " + author
}

// creditHeight is the room that a credit takes under a board whose captions are at least so wide.
func (p *press) creditHeight(e *entry, width float64) float64 {
	if e.credit() == "" {
		return 0
	}
	p.font(italic, creditSize, black)
	return creditGap + lineSpacing*creditSize*float64(len(p.wrap(e.credit(), width)))
}

func printCredit(p *press, e *entry, captions box) {
	if e.credit() != "" {
		p.font(italic, creditSize, black)
		p.paragraph(captions.left, captions.bottom()+creditGap+creditSize, captions.width, flushLeft, e.credit())
	}
}

// printAnswers names each answer's type if the page has several.
func printAnswers(p *press, g grid, mixed bool) {
	p.eachBoard(g, func(e *entry, board, captions box) {
		left, y := board.left, board.top-5
		if mixed {
			left = captions.left
		}
		p.font(draw.SansBold, 10, black)
		taken := p.text(left, y, flushLeft, strconv.Itoa(e.number))
		if mixed {
			p.font(draw.Sans, leastType, grey)
			p.text(left+taken+4, y, flushLeft, e.Puzzle.Type.Title())
		}
		p.board(board, e.Puzzle, e.Solution)
	})
}

// eachBoard calls set for each place of a grid, with the page turned if need be.
func (p *press) eachBoard(g grid, set func(e *entry, board, captions box)) {
	if g.turned {
		p.pdf.TransformBegin()
		defer p.pdf.TransformEnd()
		p.pdf.TransformRotate(90, p.body.middle(), p.body.top+p.body.height/2)
	}
	for i, e := range g.entries {
		board, captions := g.place(p.body, i)
		set(e, board, captions)
	}
}
