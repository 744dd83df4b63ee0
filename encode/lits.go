package encode

import (
	"slices"
	"strings"

	"github.com/gridproof/gridproof/encode/internal/cnf"
	"github.com/gridproof/gridproof/puzzle"
)

var (
	litsSome    = &cnf.Group{Says: "a room has a tetromino"}
	litsOne     = &cnf.Group{Says: "a room has no second tetromino"}
	litsShaded  = &cnf.Group{Says: "a tetromino's cells are shaded"}
	litsCovered = &cnf.Group{Says: "a shaded cell is in a tetromino"}
	litsLetter  = &cnf.Group{Says: "a room has the letter of its tetromino"}
	litsNoBlock = &cnf.Group{Says: "no 2x2 block is all shaded"}
	litsContact = &cnf.Group{Says: "an edge between two rooms is a contact just if both its cells are shaded"}
	litsDiffer  = &cnf.Group{Says: "rooms in contact have different letters"}
	litsGap     = &cnf.Group{Says: "cut: some contact leads out of any group of rooms but all"}
	litsLone    = &cnf.Group{Says: "a room is in contact with another, if there is one", Redundant: true}
)

var (
	isPlaced  = &cnf.Meaning{Says: "the tetromino of outline {number} that starts at {cell} is shaded"}
	hasLetter = &cnf.Meaning{Says: "the room of {cell} has letter {number} of L, I, T and S"}
	isContact = &cnf.Meaning{Says: "{cell} and {cell}, in different rooms, are both shaded"}
)

const (
	letters = 4
	// largestRoom keeps clauses short: gophersat takes time quadratic in their length.
	largestRoom = 2500
)

// outline is one way to turn a tetromino: its cells in reading order, as steps from the first.
type outline struct {
	letter int
	cells  [4]puzzle.Cell
}

var outlines = drawn([letters][]string{
	{"#./#./##", ".#/.#/##", "##/#./#.", "##/.#/.#", "###/#..", "###/..#", "#../###", "..#/###"},
	{"####", "#/#/#/#"},
	{"###/.#.", ".#./###", "#./##/#.", ".#/##/.#"},
	{"##./.##", ".##/##.", "#./##/.#", ".#/##/#."},
})

// drawn reads pictures whose rows are parted by slashes.
func drawn(pictures [letters][]string) (all []outline) {
	for letter, turns := range pictures {
		for _, picture := range turns {
			var cells []puzzle.Cell
			for row, text := range strings.Split(picture, "/") {
				for col, mark := range text {
					if mark == '#' {
						cells = append(cells, puzzle.Cell{Row: row, Col: col - strings.Index(picture, "#")})
					}
				}
			}
			all = append(all, outline{letter, [4]puzzle.Cell(cells)})
		}
	}
	return all
}

type lits struct {
	*board
	shading
	room     pieces
	contacts []Lit // for each edge; False inside a room
}

func encodeLITS(b *board) rules {
	l := &lits{b, b.newShading(isShaded, anyCell), b.rooms(), slices.Repeat([]Lit{cnf.False}, len(b.edges))}
	covering := newLists[Lit](b.Area(), 16)
	letter := make([][letters]Lit, len(l.room.areas))
	for i, room := range l.room.areas {
		letter[i] = l.place(room, covering)
	}
	for cell, shaded := range l.shading {
		b.Add(litsCovered, append(covering[cell], -shaded)...)
	}
	b.forbidBlocks(litsNoBlock, l.shading)
	for i, e := range b.edges {
		first, second := l.room.of[e.a], l.room.of[e.b]
		if first == second {
			continue
		}
		contact := b.NewVar(isContact, e.a, e.b)
		l.contacts[i] = contact
		b.Add(litsContact, -contact, l.shading[e.a])
		b.Add(litsContact, -contact, l.shading[e.b])
		b.Add(litsContact, contact, -l.shading[e.a], -l.shading[e.b])
		for n := range letters {
			b.Add(litsDiffer, -contact, -letter[first][n], -letter[second][n])
		}
	}
	for room := 0; room < len(letter) && len(letter) > 1; room++ {
		l.leadOut(litsLone, l.room, room)
	}
	return l
}

// place puts one tetromino in a room, and returns the literals for its letter.
func (l *lits) place(room area, covering [][]Lit) [letters]Lit {
	cnf.Limit(len(room), largestRoom, "cells in one room")
	placed, letterOf := make([]Lit, 0, 32), make([]int, 0, 32)
	for _, v := range room {
		for n, o := range outlines {
			cells, fits := l.fit(o, v.cell)
			if !fits {
				continue
			}
			lit := l.NewVar(isPlaced, n+1, v.cell)
			placed, letterOf = append(placed, lit), append(letterOf, o.letter)
			for _, cell := range cells {
				l.Add(litsShaded, -lit, l.shading[cell])
				covering[cell] = append(covering[cell], lit)
			}
		}
	}
	l.Add(litsSome, placed...)
	l.AtMostOne(litsOne, placed)
	letter := [letters]Lit{cnf.False, cnf.False, cnf.False, cnf.False}
	for i, n := range letterOf {
		if letter[n] == cnf.False {
			letter[n] = l.NewVar(hasLetter, room[0].cell, n+1)
		}
		l.Add(litsLetter, -placed[i], letter[n])
	}
	return letter
}

// fit lays an outline from a first cell. It fits if it crosses no border.
func (l *lits) fit(o outline, first int) (cells [4]int, fits bool) {
	from := l.Cell(first)
	for i, step := range o.cells {
		at := puzzle.Cell{Row: from.Row + step.Row, Col: from.Col + step.Col}
		if !l.Contains(at) {
			return cells, false
		}
		cells[i] = l.Index(at)
		for j, earlier := range o.cells[:i] {
			if step.Row-earlier.Row+max(step.Col-earlier.Col, earlier.Col-step.Col) == 1 && l.printed(cells[j], cells[i]) {
				return cells, false
			}
		}
	}
	return cells, true
}

// leadOut says that some contact leads out of a piece made of whole rooms.
func (l *lits) leadOut(group *cnf.Group, p pieces, piece int) {
	var clause []Lit
	for _, s := range l.exits(p, piece) {
		clause = append(clause, l.contacts[s.edge])
	}
	l.Add(group, clause...)
}

func (l *lits) cut(m Model) {
	p := l.split(func(e int) bool { return l.contacts[e] == cnf.False || m.Holds(l.contacts[e]) })
	for piece := 0; piece < len(p.areas) && len(p.areas) > 1; piece++ {
		l.leadOut(litsGap, p, piece)
	}
}
