package book

import (
	"fmt"
	"strconv"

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
		printSmallPrint(p, e, captions)
	})
}

// printHeading sets a puzzle's number, size and grade above it.
func printHeading(p *press, e *entry, captions box) {
	const pip, pitch = 4.5, 7.0
	y := captions.top - 8
	p.font(draw.SansBold, 14, black)
	taken := p.text(captions.left, y, flushLeft, strconv.Itoa(e.number))

	grades := puzzle.Difficulties()
	x := captions.right() + pitch - pip - pitch*float64(len(grades))
	p.font(draw.Sans, 8, grey)
	size := fmt.Sprintf("%d×%d", e.Puzzle.Width, e.Puzzle.Height)
	note := size + "  ·  " + gradeName(e.Grade.Difficulty)
	if p.pdf.GetStringWidth(note) > x-captions.left-taken-2*pitch {
		note = size
	}
	p.text(x-pitch, y, flushRight, note)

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

func printAnswers(p *press, g grid) {
	p.eachBoard(g, func(e *entry, board, _ box) {
		p.font(draw.SansBold, 10, black)
		p.text(board.left, board.top-5, flushLeft, strconv.Itoa(e.number))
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
