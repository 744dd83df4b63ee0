package format

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/internal/descriptor"
	"github.com/gridproof/gridproof/internal/lines"
	"github.com/gridproof/gridproof/internal/textgrid"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// pzprHeader starts the files that the puzz.link editor saves, perhaps with a
// version after a dot. Then come the type, the size, a variant's flag, the
// borders, the clues, the solver's marks, and notes in JSON.
const pzprHeader = "pzprv3"

// pzprArrows turns the "2,1" of a Yajilin, which is an arrow and a count, into "v1".
var pzprArrows = strings.NewReplacer("0,", "", "1,", "^", "2,", "v", "3,", "<", "4,", ">")

var (
	// pzprMarks matches a row of the solver's marks, which may hold notes such as ".[1,2,,]".
	pzprMarks = regexp.MustCompile(`^[-\d\s.#+=%\[\],X]+$`)
	pzprFlag  = regexp.MustCompile(`^(v:.*|[a-z]+)$`)
	pzprTrial = regexp.MustCompile(`^TrialData\(\d+\)$`)
	pzprNotes = regexp.MustCompile(`^(info|history):\{`)
)

// pzprFile is one that is being read.
type pzprFile struct {
	puzzle.Puzzle
	input   *lines.Reader
	version int
	// at is the last line taken.
	at     lines.Line
	marked bool
}

func (f *file) readPzprFile(header lines.Line) {
	saved, err := parsePzprFile(header, f.input)
	if err == nil && saved.marked {
		f.Notice("%s: passed over: the solver's marks in the file", f.source(header))
	}
	f.emit(saved.at, Entry{Text: header.Trimmed(), Puzzle: saved.Puzzle, Err: err})
}

// parsePzprFile reads to the end of the file even after a fault, and leaves it at that line or else at its header.
func parsePzprFile(header lines.Line, input *lines.Reader) (*pzprFile, error) {
	// The editor also takes a file on one line, with slashes for line endings.
	parts := strings.Split(header.Trimmed(), "/")
	for _, text := range slices.Backward(parts[1:]) {
		input.PutBack(lines.Line{Number: header.Number, Text: text})
	}
	in := &pzprFile{input: input, at: header}
	in.version, _ = strconv.Atoi(strings.TrimPrefix(parts[0], pzprHeader+"."))
	err := in.readBoard()
	if err == nil {
		err = in.readMarks()
	}
	_, hasTrial := input.NextIf(pzprTrial.MatchString)
	if err != nil || hasTrial {
		input.SkipWhile(isPzprRow)
	}
	if notes, ok := input.NextIf(pzprNotes.MatchString); ok {
		_, notes.Text, _ = strings.Cut(notes.Text, ":")
		skipJSON(notes, input)
	}
	if err == nil {
		in.at = header
	}
	return in, err
}

// isPzprRow is true of any line that the board of such a file can have.
func isPzprRow(text string) bool {
	isRow := pzprMarks.MatchString(text) || isGridRow(text)
	return isRow && !isSudokuLine(text) || pzprTrial.MatchString(text)
}

// line takes the next line that is not empty.
func (in *pzprFile) line() (string, error) {
	l, ok := in.input.NextIf(func(text string) bool { return !startsEntry(text) })
	if !ok {
		return "", errors.New("the pzprv3 file ends before its clues do")
	}
	in.at = l
	return l.Trimmed(), nil
}

// rows hands each of the next lines to a reader.
func (in *pzprFile) rows(count int, read func(row int, text string) error) error {
	for row := range count {
		text, err := in.line()
		if err == nil {
			err = read(row, text)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (in *pzprFile) readBoard() error {
	for _, read := range []func() error{in.readHead, in.readStars, in.readBorders, in.readClues} {
		if err := read(); err != nil {
			return err
		}
	}
	if err := textgrid.GatherRoomNumbers(in.Puzzle); err != nil {
		return err
	}
	return in.Validate()
}

// readHead reads the type and the size, and the flags around them.
func (in *pzprFile) readHead() error {
	flags := in.takeFlags(isVariantName)
	name, err := in.line()
	if err != nil {
		return err
	}
	kind, err := puzzle.ParseType(name)
	if err != nil {
		return err
	}
	flags = append(flags, in.takeFlags(pzprFlag.MatchString)...)
	size, err := in.readSize(kind)
	if err != nil {
		return err
	}
	flags = append(flags, in.takeFlags(func(text string) bool {
		_, isClue := descriptor.OfClue(kind.ClueKind()).Saved[text]
		return pzprFlag.MatchString(text) && (!isClue || size.Width > 1)
	})...)
	for _, flag := range flags {
		// A flag means what it does in a link.
		if _, err := puzzlink.Parse(fmt.Sprintf("%s/%s/%d/%d", kind, flag.Trimmed(), size.Width, size.Height)); err != nil {
			in.at = flag
			return err
		}
	}
	in.Puzzle, err = puzzle.New(kind, size)
	return err
}

func isVariantName(text string) bool { return strings.HasPrefix(text, "v:") }

func (in *pzprFile) takeFlags(isFlag func(text string) bool) (flags []lines.Line) {
	for {
		flag, found := in.input.NextIf(isFlag)
		if !found {
			return flags
		}
		flags = append(flags, flag)
	}
}

// readSize reads the height and then the width, or the one side of a Sudoku.
func (in *pzprFile) readSize(kind puzzle.Type) (puzzle.Size, error) {
	height, err := in.line()
	width := height
	if err == nil && kind.ClueKind() != puzzle.DigitClues {
		width, err = in.line()
	}
	if err != nil {
		return puzzle.Size{}, err
	}
	return puzzle.ParseSize(width + "x" + height)
}

func (in *pzprFile) readStars() error {
	if in.Stars == 0 {
		return nil
	}
	text, err := in.line()
	if err != nil {
		return err
	}
	in.Stars, err = strconv.Atoi(text)
	if err != nil {
		return fmt.Errorf("%.20q after the size is not a number of stars", text)
	}
	return nil
}

// readBorders reads a bit for each border or, in older files, the count of rooms and each cell's room.
func (in *pzprFile) readBorders() error {
	firstWithBits := 1
	if in.Type.AnswerKind() == puzzle.PathAnswer {
		firstWithBits = 2
	}
	switch {
	case !in.Type.HasBorders():
		return nil
	case in.version < firstWithBits:
		if _, err := in.line(); err != nil {
			return err
		}
		return in.rows(in.Height, textgrid.RoomReader(in.Puzzle))
	}
	if in.Width > 1 { // or else these rows are blank
		if err := in.rows(in.Height, in.bitReader(in.Width-1, 1)); err != nil {
			return err
		}
	}
	return in.rows(in.Height-1, in.bitReader(in.Width, in.Width))
}

// bitReader reads rows that say of each cell whether a border parts it from the cell so many places on.
func (in *pzprFile) bitReader(length, step int) func(row int, text string) error {
	return func(row int, text string) error {
		bits := strings.Fields(text)
		if len(bits) != length || slices.ContainsFunc(bits, func(bit string) bool { return bit != "0" && bit != "1" }) {
			return fmt.Errorf("expected a row of %d borders in the pzprv3 file, each 0 or 1", length)
		}
		for col, bit := range bits {
			cell := row*in.Width + col
			in.SetBorder(cell, cell+step, bit == "1")
		}
		return nil
	}
}

func (in *pzprFile) readClues() error {
	if in.Type.ClueKind() == puzzle.RoomClues {
		return nil
	}
	return in.rows(in.Lattice().Height, in.readClueRow)
}

func (in *pzprFile) readClueRow(row int, text string) error {
	kind, width := in.Type.ClueKind(), in.Lattice().Width
	tokens := strings.Fields(text)
	if kind == puzzle.DotClues {
		tokens = strings.Split(strings.Join(tokens, ""), "")
	}
	if len(tokens) != width {
		return fmt.Errorf("this row of the pzprv3 file has %d positions, not %d", len(tokens), width)
	}
	for col, token := range tokens {
		switch clue, isClue := parsePzprClue(kind, token); {
		case isClue:
			in.Clues[row*width+col] = clue
		case token == "#" || token == "+": // types whose clues leave room for the solver's marks
			in.marked = true
		case kind == puzzle.DotClues && strings.EqualFold(token, "X"):
			return errors.New("this row has blocked cells, a variant that changes the rules")
		case token != ".":
			return fmt.Errorf("%.20q in column %d is not a clue of standard %s", token, col+1, in.Type)
		}
	}
	return nil
}

func parsePzprClue(kind puzzle.ClueKind, token string) (clue puzzle.Clue, ok bool) {
	if clue, ok := descriptor.OfClue(kind).Saved[token]; ok || token == "#" || token == "+" {
		return clue, ok
	}
	if kind == puzzle.ArrowCountClues {
		token = pzprArrows.Replace(token)
	}
	number, circled := strings.CutPrefix(token, "o")
	clue, ok = textgrid.ParseClue(kind, strings.ReplaceAll(number, "-", "?"))
	return clue, ok && (token == "-" || circled == (kind == puzzle.CircleArrowClues))
}

// markRows lists how many rows the solver's work may take: it is a layer of cells, one of edges in each direction, or both.
func (in *pzprFile) markRows() []int {
	cells, edges := in.Height, 2*in.Height-1
	if in.Width == 1 { // the rows of edges between columns are blank
		edges = in.Height - 1
	}
	switch in.Type.AnswerKind() {
	case puzzle.RegionAnswer, puzzle.PathAnswer:
		return []int{edges, cells + edges}
	case puzzle.NumberAnswer, puzzle.ShadedPathAnswer:
		return []int{cells, cells + edges}
	case puzzle.LoopAnswer:
		withRim := 2*in.Height + 1
		return []int{withRim, cells + withRim}
	default:
		return []int{cells}
	}
}

// readMarks passes over the solver's work. Rows that do not make up whole
// layers of it are surplus clues, or a variant's data.
func (in *pzprFile) readMarks() error {
	isMarks := func(text string) bool { return pzprMarks.MatchString(text) && !isSudokuLine(text) }
	count, areBlank := 0, true
	for l, ok := in.input.NextIf(isMarks); ok; l, ok = in.input.NextIf(isMarks) {
		count++
		if strings.Trim(l.Text, "0. \t") != "" {
			in.marked, in.at, areBlank = true, l, false
		}
		if strings.Contains(l.Text, "X") {
			return errors.New("this row has given borders, a variant that changes the rules")
		}
	}
	if !areBlank && !slices.Contains(in.markRows(), count) {
		return fmt.Errorf("the pzprv3 file holds more than standard %s does: surplus rows, or a variant that changes the rules", in.Type)
	}
	return nil
}
