package format

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/gridproof/gridproof/internal/lines"
	"github.com/gridproof/gridproof/internal/textgrid"
	"github.com/gridproof/gridproof/puzzle"
)

// pzprHeader starts the files that the puzz.link editor saves: then come the
// type, the height, the width, the clues, the solver's marks, and notes in JSON.
const pzprHeader = "pzprv3"

// pzprSpellings holds the clues that such a file writes in its own way. "-" is the wild clue.
var pzprSpellings = map[puzzle.ClueKind]map[string]puzzle.Clue{
	puzzle.ShapeClues: {"a": puzzle.Tall, "b": puzzle.Wide, "c": puzzle.Square},
	puzzle.DotClues:   {"1": puzzle.Dot, "2": puzzle.BlackDot},
	puzzle.CircleArrowClues: {
		"o": puzzle.Circle, "1": puzzle.ArrowUp, "2": puzzle.ArrowDown, "3": puzzle.ArrowLeft, "4": puzzle.ArrowRight,
	},
}

var (
	// pzprMarks matches a row of the solver's marks, which may hold notes such as ".[1,2,,]".
	pzprMarks = regexp.MustCompile(`^[-\d\s.#+=%\[\],]+$`)
	pzprNotes = regexp.MustCompile(`^(info|history):\{`)
)

// pzprFile is one that is being read.
type pzprFile struct {
	*file
	puzzle.Puzzle
	// at is the last line taken.
	at     lines.Line
	marked bool
}

func (f *file) readPzprFile(header lines.Line) {
	// The editor also takes a file on one line, with slashes for line endings.
	if parts := strings.Split(header.Text, "/"); len(parts) > 1 {
		var again []lines.Line
		for _, text := range parts[1:] {
			again = append(again, lines.Line{Number: header.Number, Text: text})
		}
		f.input.PutBack(again...)
	}
	in := &pzprFile{file: f, at: header}
	err := in.readBoard()
	if err == nil {
		err = in.readMarks()
	}
	f.input.SkipWhile(func(text string) bool { return pzprMarks.MatchString(text) || err != nil && isGridRow(text) })
	if notes, ok := f.input.NextIf(pzprNotes.MatchString); ok {
		_, notes.Text, _ = strings.Cut(notes.Text, ":")
		f.jsonValue(notes)
	}
	if err == nil {
		in.at = header
		if in.marked {
			f.Notice("%s: passed over: the solver's marks in the file", f.source(header))
		}
	}
	f.emit(in.at, Entry{Text: header.Trimmed(), Puzzle: in.Puzzle, Err: err})
}

// rows hands each of the next lines to a reader.
func (in *pzprFile) rows(count int, read func(row int, text string) error) error {
	for row := range count {
		l, ok := in.input.NextIf(func(text string) bool { return !startsEntry(text) })
		if !ok {
			return errors.New("the pzprv3 file ends before its clues do")
		}
		in.at = l
		if err := read(row, l.Trimmed()); err != nil {
			return err
		}
	}
	return nil
}

func (in *pzprFile) readBoard() error {
	var head [3]string // the type, the height and the width
	var kind puzzle.Type
	err := in.rows(len(head), func(i int, text string) (err error) {
		head[i] = text
		if i == 0 {
			kind, err = puzzle.ParseType(text)
		}
		return err
	})
	var size puzzle.Size
	if err == nil {
		size, err = puzzle.ParseSize(head[2] + "x" + head[1])
	}
	if err == nil {
		in.Puzzle, err = puzzle.New(kind, size)
	}
	if err == nil && kind.HasBorders() {
		err = in.rows(1, func(int, string) error { return nil })
		if err == nil { // the number of rooms
			err = in.rows(in.Height, textgrid.RoomReader(in.Puzzle))
		}
	}
	if err == nil && kind.ClueKind() != puzzle.RoomClues {
		err = in.rows(in.Lattice().Height, in.readClues)
	}
	if err == nil {
		err = textgrid.GatherRoomNumbers(in.Puzzle)
	}
	if err == nil {
		err = in.Validate()
	}
	return err
}

func (in *pzprFile) readClues(row int, text string) error {
	kind, width := in.Type.ClueKind(), in.Lattice().Width
	tokens := strings.Fields(text)
	if kind == puzzle.DotClues {
		tokens = strings.Split(strings.Join(tokens, ""), "")
	}
	if len(tokens) != width {
		return fmt.Errorf("this row of the pzprv3 file has %d positions, not %d", len(tokens), width)
	}
	for col, token := range tokens {
		clue, known := pzprSpellings[kind][token]
		switch {
		case known || token == ".":
		case token == "#" || token == "+": // types whose clues leave room for the solver's marks
			in.marked = true
		default:
			number, circled := strings.CutPrefix(token, "o")
			clue, known = textgrid.ParseClue(kind, strings.ReplaceAll(number, "-", "?"))
			if !known || token != "-" && circled != (kind == puzzle.CircleArrowClues) {
				return fmt.Errorf("%.20q in column %d is not a clue of standard %s", token, col+1, in.Type)
			}
		}
		in.Clues[row*width+col] = clue
	}
	return nil
}

// readMarks passes over the solver's work. What follows it is a variant's data.
func (in *pzprFile) readMarks() error {
	// There is at most a layer of cells, and one of edges in each direction.
	left := in.Height
	switch in.Type.AnswerKind() {
	case puzzle.RegionAnswer, puzzle.NumberAnswer:
		left += 2*in.Height - 1
	case puzzle.LoopAnswer:
		left += 2*in.Height + 1
	default:
	}
	for ; ; left-- {
		l, ok := in.input.NextIf(pzprMarks.MatchString)
		if !ok {
			return nil
		}
		if strings.Trim(l.Text, "0. \t") == "" {
			continue
		}
		in.marked, in.at = true, l
		if left <= 0 {
			return fmt.Errorf("the pzprv3 file holds more than standard %s does, perhaps a variant that changes the rules", in.Type)
		}
	}
}
