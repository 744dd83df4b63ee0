package format

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/gridproof/gridproof/internal/lines"
	"github.com/gridproof/gridproof/puzzle"
)

// This file finds the claims that a record makes under other names than an
// export's, so that no choice of heading gets one past unchecked.

// unnamed is the name of a field on a line without a header.
const unnamed = ""

var (
	solutionName   = regexp.MustCompile(`solution|answer|solved|(^|_)(sol|soln|ans)(_|\d|$)`)
	clueCountName  = regexp.MustCompile(`^((n|no|num|number)_?(of_)?clues|clues?_?count)$`)
	difficultyName = regexp.MustCompile(`difficulty|grade|level`)
	recipeStart    = regexp.MustCompile(`^v\d+(,|$)`)
	// boardWord matches the other words for a solution's cells in a name.
	boardWord = regexp.MustCompile(`grid|rows|board|cells|string`)
	plainWord = regexp.MustCompile(`\b[A-Z][a-z]{2}|^(?i:true|false)$`)
)

// Up to longestCount digits are more likely a number than a grid, and up to longestCode they may be an ID or a time.
const longestCount, longestCode = 5, 20

// ourOtherGrids are the fields of our own formats whose grids claim nothing: verify's evidence
// against a puzzle, which its verdict repeats, and a model's reply, which corpus score judges.
var ourOtherGrids = []string{"other_solution", "response"}

// mayBeClaim reports whether a column's heading speaks of anything that is checked.
func mayBeClaim(name string) bool {
	return isClaim(name) || solutionName.MatchString(name) || clueCountName.MatchString(name)
}

// withStandardNames gives each field that makes a claim the name that an export has for it.
func (r record) withStandardNames(p puzzle.Puzzle) (record, error) {
	renamed := slices.Clone(r)
	for i, f := range r {
		if isClaim(f.name) || slices.Contains(urlFields, f.name) || slices.Contains(ourOtherGrids, f.name) || strings.TrimSpace(f.value) == "" {
			continue
		}
		var err error
		renamed[i].name, err = f.standardName(p)
		if err != nil {
			return r, err
		}
	}
	return renamed, nil
}

func (f field) standardName(p puzzle.Puzzle) (string, error) {
	rows, isNumbers := numberGrid(f.value, p.Size)
	_, notDifficulty := puzzle.ParseDifficulty(f.value)
	switch namesSolution := solutionName.MatchString(f.name); {
	case namesSolution && (isNumbers || rowsOfNumbers.MatchString(f.value)):
		return "solution", nil
	case namesSolution && (boardWord.MatchString(f.name) || couldBeGrid(f.value, p.Size)) && len(findLinks(f.value)) == 0:
		return "answer", nil
	case clueCountName.MatchString(f.name):
		return "clues", nil
	case difficultyName.MatchString(f.name) && (notDifficulty == nil || strings.HasPrefix(f.value, "{")):
		return "difficulty", nil
	case strings.Contains(f.name, "recipe") && recipeStart.MatchString(f.value):
		return "recipe", nil
	case isSudokuLine(strings.TrimSpace(f.value)) && p.Type == puzzle.Sudoku && !isFilled(f.value): // a puzzle, which is read as one
	case isNumbers && !isCode(f.value, p.Size) && !isTrueOf(rows, p), isMarkedGrid(f.value, p):
		return "", f.errUnknownGrid()
	}
	return f.name, nil
}

func (f field) errUnknownGrid() error {
	if f.name == unnamed {
		return errLooseClaim
	}
	return fmt.Errorf(`the field %.40s holds a grid that is not known to be the puzzle's clues or solution; name it "answer" to have it judged, or remove it`, f.name)
}

// numberGrid reads text that has a number for each cell.
func numberGrid(text string, size puzzle.Size) (rows [][]int, ok bool) {
	if len(text) < size.Area() {
		return nil, false
	}
	if strings.HasPrefix(text, "{") { // it may hold the grid
		text = rowsOfNumbers.FindString(text)
	}
	rows, err := ParseSolution(text, size)
	if err == nil {
		_, err = puzzle.SolutionFromRows(size, rows)
	}
	return rows, err == nil
}

// isCode reports whether text with a digit for each cell is more likely an ID, a count or a time.
func isCode(text string, size puzzle.Size) bool {
	digits := strings.Join(strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) }), "")
	hasLargeDigit := strings.ContainsFunc(digits, func(r rune) bool { return int(r-'0') > max(size.Width, size.Height) })
	isList := strings.ContainsAny(text, "[\n")
	return !isList && (len(digits) <= longestCount || len(digits) <= longestCode && hasLargeDigit)
}

// isTrueOf reports whether numbers are a solution of a puzzle, or give its rooms or its clues.
func isTrueOf(rows [][]int, p puzzle.Puzzle) bool {
	values := puzzle.Solution(slices.Concat(rows...))
	showsRooms := p.Type.HasBorders() && len(values.Groups(p.Size)) == len(p.Rooms()) &&
		!slices.ContainsFunc(p.Rooms(), func(room []int) bool {
			return slices.ContainsFunc(room, func(cell int) bool { return values[cell] != values[room[0]] })
		})
	return showsRooms || showsClues(values, p) || p.Check(values) == nil
}

// showsClues reports whether each kind of clue has one value, which is 0 or less for a blank and for a number is itself.
func showsClues(values []int, p puzzle.Puzzle) bool {
	if len(values) != len(p.Clues) || p.Type.ClueKind() == puzzle.RoomClues {
		return false
	}
	valueOf := map[puzzle.Clue]int{}
	for cell, clue := range p.Clues {
		number, isNumber := clue.Number()
		earlier, seen := valueOf[clue]
		valueOf[clue] = values[cell]
		if seen && earlier != values[cell] || isNumber && values[cell] != number || clue == puzzle.Blank && values[cell] > 0 {
			return false
		}
	}
	return true
}

// cellsIn splits text into what would be its cells, were each one character.
func cellsIn(text string) []string {
	isBetween := func(r rune) bool { return lines.IsSeparator(r) || strings.ContainsRune("/[]'", r) }
	return strings.Split(strings.Join(strings.FieldsFunc(text, isBetween), ""), "")
}

// couldBeGrid reports whether text has rows of one length, or about a character for each cell and no words.
func couldBeGrid(text string, size puzzle.Size) bool {
	text = strings.TrimSpace(text)
	if plainWord.MatchString(text) || decoration.MatchString(text) {
		return false
	}
	rows := strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '/' })
	isUneven := func(row string) bool { return len(cellsIn(row)) != len(cellsIn(rows[0])) }
	count := len(cellsIn(text))
	isAboutRight := count > longestCount && max(count-size.Area(), size.Area()-count) <= size.Width
	return count == size.Area() || isAboutRight || len(rows) > 1 && !slices.ContainsFunc(rows, isUneven)
}

// isMarkedGrid reports whether text has a mark for each cell, some of them a solver's and no clue.
func isMarkedGrid(text string, p puzzle.Puzzle) bool {
	const solversMarks, otherMarks = "#*■█★┌", ".oOxX_-□·─│┐└┘0123456789"
	if len(text) < p.Area() || !strings.ContainsAny(text, solversMarks) || isBanner(text) && p.Area() < 9 {
		return false
	}
	cells := cellsIn(text)
	isSolvers := func(cell string) bool {
		_, isClue := p.Type.ClueKind().Parse(cell)
		return !isClue && strings.Contains(solversMarks, cell)
	}
	return len(cells) == p.Area() && strings.Trim(strings.Join(cells, ""), solversMarks+otherMarks) == "" && slices.ContainsFunc(cells, isSolvers)
}

// gridRun matches a stretch of a line that could be a grid's cells.
var gridRun = regexp.MustCompile(`(?:^|[\s,;"|(])([\d#.*][\d#.*/, ]{4,})`)

// unnamedFields returns what could be a grid beside the links of a line: each
// stretch of numbers and marks, and its parts between commas and between spaces.
func unnamedFields(text string) (fields record) {
	for _, match := range gridRun.FindAllStringSubmatch(text, -1) {
		run := match[1]
		for _, value := range slices.Concat([]string{run}, strings.Split(run, ","), strings.Fields(run)) {
			fields = append(fields, field{name: unnamed, value: strings.Trim(value, ", ")})
		}
	}
	return fields
}
