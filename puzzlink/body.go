package puzzlink

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

const digits = "0123456789abcdefghijklmnopqrstuvwxyz"

// appendBody writes the borders, if the type has any, and then the clues.
func appendBody(body []byte, p puzzle.Puzzle) []byte {
	if p.Type.HasBorders() {
		body = appendBorders(body, p)
	}
	var clues []puzzle.Clue
	for _, position := range positions(p) {
		clues = append(clues, p.Clues[position])
	}
	spelling := spellingOf(p.Type.ClueKind())
	for len(clues) > 0 {
		advance := leadingBlanks(clues, len(spelling.skips))
		if advance > 0 {
			body = append(body, spelling.skips[advance-1])
		} else {
			body, advance = spelling.write(body, clues)
		}
		clues = clues[min(advance, len(clues)):]
	}
	return body
}

// readBody fills an empty board, and returns what follows its last position.
func readBody(body string, p puzzle.Puzzle) (rest string, err error) {
	if p.Type.HasBorders() {
		body, err = readBorders(body, p)
		if err != nil {
			return "", err
		}
	}
	spelling := spellingOf(p.Type.ClueKind())
	for left := positions(p); len(left) > 0 && body != ""; {
		next := token{advance: strings.IndexByte(spelling.skips, body[0]) + 1, length: 1}
		if next.advance == 0 {
			next, err = spelling.read(body)
			if err != nil {
				return "", err
			}
		}
		for i, clue := range next.clues[:min(len(next.clues), len(left))] {
			p.Clues[left[i]] = clue
		}
		left, body = left[min(next.advance, len(left)):], body[next.length:]
	}
	return body, nil
}

// positions lists the places that a body gives a clue or a blank for.
func positions(p puzzle.Puzzle) []int {
	list := make([]int, 0, len(p.Clues))
	switch p.Type.ClueKind() {
	case puzzle.RoomClues:
	case puzzle.RoomCountClues:
		for _, room := range p.Rooms() {
			list = append(list, room[0])
		}
	default:
		for position := range p.Clues {
			list = append(list, position)
		}
	}
	return list
}

func leadingBlanks(clues []puzzle.Clue, limit int) int {
	count := 0
	for count < min(limit, len(clues)) && clues[count] == puzzle.Blank {
		count++
	}
	return count
}

const bordersPerDigit = 5

// edge is a pair of neighbouring cells.
type edge struct{ a, b int }

// edgesByDigit lists the edges that each digit stands for, highest bit first:
// those between cells side by side, then those between cells one above the other.
func edgesByDigit(size puzzle.Size) [][]edge {
	across, down := make([]edge, 0, size.Area()), make([]edge, 0, size.Area())
	for cell := range size.Area() {
		if size.Cell(cell).Col+1 < size.Width {
			across = append(across, edge{cell, cell + 1})
		}
		if cell+size.Width < size.Area() {
			down = append(down, edge{cell, cell + size.Width})
		}
	}
	return slices.AppendSeq(slices.Collect(slices.Chunk(across, bordersPerDigit)), slices.Chunk(down, bordersPerDigit))
}

func appendBorders(body []byte, p puzzle.Puzzle) []byte {
	for _, edges := range edgesByDigit(p.Size) {
		digit := 0
		for i, e := range edges {
			if p.Bordered(e.a, e.b) {
				digit |= 1 << (bordersPerDigit - 1 - i)
			}
		}
		body = append(body, digits[digit])
	}
	return body
}

func readBorders(body string, p puzzle.Puzzle) (rest string, err error) {
	for _, edges := range edgesByDigit(p.Size) {
		if body == "" {
			break
		}
		digit := strings.IndexByte(digits[:1<<bordersPerDigit], body[0])
		if digit < 0 {
			return "", fmt.Errorf("%.8q does not start with borders", body)
		}
		for i, e := range edges {
			p.SetBorder(e.a, e.b, digit>>(bordersPerDigit-1-i)&1 == 1)
		}
		body = body[1:]
	}
	return body, nil
}
