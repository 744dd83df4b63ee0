package book

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

// frames finds the boards, in reading order: by a lattice of dots, or by a top, a bottom, a left
// and a right side in a row.
func (p printedPage) frames() []printedBox {
	frames := p.lattices()
	for i := 3; i < len(p.lines); i++ {
		top, bottom, left, right := p.lines[i-3], p.lines[i-2], p.lines[i-1], p.lines[i]
		if top.left == left.left && top.top == left.top && bottom.bottom == left.bottom && bottom.right == right.right &&
			right.top == top.top && top.right == right.right && top.weight == right.weight {
			frame := printedBox{left.left, left.bottom, right.right, left.top, top.weight, 0}
			x, y := frame.middle()
			// A loop may be a rectangle.
			if !slices.ContainsFunc(frames, func(f printedBox) bool { return f.covers(x, y) }) {
				frames = append(frames, frame)
			}
		}
	}
	slices.SortStableFunc(frames, func(a, b printedBox) int {
		return cmp.Or(cmp.Compare(math.Round((b.top-a.top)/10), 0), cmp.Compare(a.left, b.left))
	})
	return frames
}

// lattices relies on their dots being painted in reading order.
func (p printedPage) lattices() []printedBox {
	var lattices []printedBox
	for dots := p.dots; len(dots) > 0; {
		first, cols := dots[0], 1
		for dots[cols].top == first.top {
			cols++
		}
		side, count := dots[1].left-first.left, cols
		for count+cols <= len(dots) && dots[count].left == first.left && math.Abs(dots[count-1].top-dots[count].top-side) < 0.05 {
			count += cols
		}
		lattices = append(lattices, printedBox{first.left, dots[count-1].top, dots[count-1].left, first.top, 0, 0})
		dots = dots[count:]
	}
	return lattices
}

func (b printedBox) middle() (x, y float64) { return (b.left + b.right) / 2, (b.top + b.bottom) / 2 }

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
		return t.y > frame.top && t.y < frame.top+10 && t.x <= frame.left+0.01 && t.size >= 10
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

// answerIn reads a board's shading, bulbs, loop, numbers or regions, whichever its type has.
func (p printedPage) answerIn(frame printedBox, board puzzle.Puzzle) puzzle.Solution {
	side := (frame.right - frame.left) / float64(board.Width)
	middle := func(a, b int) (x, y float64) {
		one, other := board.Cell(a), board.Cell(b)
		return frame.left + side*float64(one.Col+other.Col+1)/2, frame.top - side*float64(one.Row+other.Row+1)/2
	}
	onLine := func(x, y float64) bool {
		return slices.ContainsFunc(p.lines, func(line printedBox) bool { return line.weight > frame.weight/2 && line.covers(x, y) })
	}
	answer := make(puzzle.Solution, board.Area())
	var flood func(cell, label int)
	flood = func(cell, label int) {
		if answer[cell] == 0 {
			answer[cell] = label
			for next := range board.Neighbours(cell) {
				if !onLine(middle(cell, next)) {
					flood(next, label)
				}
			}
		}
	}
	for cell := range answer {
		x, y := middle(cell, cell)
		switch board.Type.AnswerKind() {
		case puzzle.BulbAnswer:
			if slices.ContainsFunc(p.circles, func(c printedBox) bool { return c.covers(x, y) }) {
				answer[cell] = 1
			}
		case puzzle.LoopAnswer:
			for edge := x - side/2; edge > frame.left-side/2; edge -= side {
				if onLine(edge, y) {
					answer[cell] ^= 1
				}
			}
		case puzzle.ShadingAnswer:
			for _, fill := range p.fills {
				if fill.covers(x, y) && fill.grey < 0.75 {
					answer[cell] = puzzle.Wall
				}
			}
		case puzzle.StarAnswer:
			if slices.ContainsFunc(p.polygons, func(b printedBox) bool { return b.covers(x, y) }) {
				answer[cell] = 1
			}
		case puzzle.PathAnswer, puzzle.ShadedPathAnswer:
			crosses := func(toX, toY float64) bool {
				return slices.ContainsFunc(p.lines, func(line printedBox) bool { return line.covers(x, y) && line.covers(toX, toY) })
			}
			shaded := slices.ContainsFunc(p.fills, func(fill printedBox) bool { return fill.covers(x, y) && fill.grey < 0.75 })
			for part, present := range map[int]bool{puzzle.PathRight: crosses(x+side, y), puzzle.PathDown: crosses(x, y-side), puzzle.PathShaded: shaded} {
				if present {
					answer[cell] += part
				}
			}
		case puzzle.NumberAnswer, puzzle.DigitAnswer:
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
