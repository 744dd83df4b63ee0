package format

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

// Optional is a value that a record may leave out.
type Optional[T any] struct {
	Value T
	Given bool
}

// Given returns a value that was not left out.
func Given[T any](value T) Optional[T] { return Optional[T]{value, true} }

// Claims are what a record says of its puzzle, under the names that exports use.
type Claims struct {
	Solution    [][]int
	Clues       Optional[int]
	Fingerprint Optional[string]
	// URL is given for a text grid whose caption has one.
	URL Optional[string]
	// ID, Board, Prompt and Answer are the fields of a dataset.
	ID, Board, Prompt, Answer Optional[string]
	Seed, Recipe              Optional[string]
	// Title and Author are for printing beside the puzzle, and cannot be checked.
	Title, Author string

	// Other people's files use the names below with meanings of their own, so
	// these are read only beside a fingerprint or a recipe.
	Difficulty               Optional[puzzle.Difficulty]
	Score, StepCount, Effort Optional[int]
	Techniques               Optional[[]string]
	Split                    Optional[string]
	// Decided holds the cells that the steps of a solve path decide.
	Decided []Decision
}

// Decision is the value that a step gives a cell.
type Decision struct {
	puzzle.Cell
	Value int
}

var claimFields = []string{
	"type", "width", "height", "solution", "clues", "fingerprint", "board", "prompt", "answer", "seed", "recipe",
	"difficulty", "score", "step_count", "effort", "techniques", "split", "steps",
}

func isClaim(name string) bool { return slices.Contains(claimFields, name) }

// claimReader keeps the first error of many fields.
type claimReader struct {
	record
	err error
}

// readClaim parses a field, unless it is missing or empty.
func readClaim[T any](r *claimReader, name string, parse func(text string) (T, error)) (claim Optional[T]) {
	var first string
	for _, f := range r.record {
		if f.name != name || f.value == first || strings.TrimSpace(f.value) == "" {
			continue
		}
		value, err := parse(f.value)
		if claim.Given {
			err = errors.New("is given twice")
		}
		claim, first = Given(value), f.value
		if err != nil && r.err == nil {
			r.err = fmt.Errorf("the field %s %w", name, err)
		}
	}
	return claim
}

func (r record) claims(p puzzle.Puzzle) (Claims, error) {
	r, err := r.withStandardNames(p)
	in := &claimReader{record: r, err: err}
	text := func(name string) Optional[string] {
		// A copy, so that an entry in a queue does not hold on to its whole record.
		return readClaim(in, name, func(text string) (string, error) { return strings.Clone(text), nil })
	}
	number := func(name string) Optional[int] { return readClaim(in, name, parseWhole) }
	c := Claims{
		Solution: readClaim(in, "solution", func(text string) ([][]int, error) { return ParseSolution(text, p.Size) }).Value,
		Clues:    number("clues"), Fingerprint: text("fingerprint"), Seed: text("seed"), Recipe: text("recipe"),
		ID: text("id"), Board: text("board"), Prompt: text("prompt"), Answer: text("answer"),
		Title: strings.Clone(strings.TrimSpace(r.get("title"))), Author: strings.Clone(strings.TrimSpace(r.get("author"))),
	}
	if c.Recipe.Given && !c.Seed.Given {
		c.Seed = r.blankSeed()
	}
	exported := c.Fingerprint.Given || c.Recipe.Given
	if exported {
		c.Difficulty, c.Score, c.Split = readClaim(in, "difficulty", parseDifficulty), number("score"), text("split")
		c.StepCount, c.Effort, c.Techniques = number("step_count"), number("effort"), readClaim(in, "techniques", parseNames)
		c.Decided = readClaim(in, "steps", parseSteps).Value
	}
	differs := func(name string, actual int) bool {
		stated := number(name)
		return stated.Given && stated.Value != actual
	}
	if p.Stars != 0 && differs("stars", p.Stars) {
		return c, cmp.Or(in.err, fmt.Errorf("the record's number of stars differs from its URL's, %d", p.Stars))
	}
	name := text("type")
	kind, unknown := puzzle.ParseType(name.Value)
	if name.Given && (unknown == nil || exported) && kind != p.Type || differs("width", p.Width) || differs("height", p.Height) {
		return c, cmp.Or(in.err, fmt.Errorf("the record's type or size differs from its URL's, %v", p))
	}
	return c, in.err
}

// blankSeed finds a seed that is empty or all spaces. Any text is a seed, though other blank fields claim nothing.
func (r record) blankSeed() Optional[string] {
	for _, f := range r {
		if f.name == "seed" && f.quoted {
			return Given(strings.Clone(f.value))
		}
	}
	return Optional[string]{}
}

// thousands matches a number as a spreadsheet may show it, such as "1,358".
var thousands = regexp.MustCompile(`^(\d{1,3})[,\pZ](\d{3})$`)

// parseWhole also takes a number in quotes, and "3.0", as data frames write a column with gaps.
func parseWhole(text string) (int, error) {
	text = strings.TrimSpace(text)
	if number, err := strconv.Atoi(text); err == nil {
		return number, nil
	}
	number, err := strconv.ParseFloat(thousands.ReplaceAllString(strings.Trim(text, `"`), "$1$2"), 64)
	if err != nil || number != math.Trunc(number) || math.Abs(number) > math.MaxInt32 {
		return 0, fmt.Errorf("holds %.20q, not a whole number", text)
	}
	return int(number), nil
}

func parseDifficulty(text string) (puzzle.Difficulty, error) {
	difficulty, err := puzzle.ParseDifficulty(text)
	if err != nil {
		return 0, fmt.Errorf("holds an %w", err)
	}
	return difficulty, nil
}

func parseJSON[T any](text string) (value T, err error) {
	if json.Unmarshal([]byte(text), &value) != nil {
		return value, errors.New("is not in the form that corpus export writes")
	}
	return value, nil
}

// parseNames reads a JSON list, or names between semicolons.
func parseNames(text string) ([]string, error) {
	if strings.HasPrefix(text, "[") {
		return parseJSON[[]string](text)
	}
	names := strings.Split(text, ";")
	for i, name := range names {
		names[i] = strings.Join(strings.Fields(name), " ")
	}
	return names, nil
}

func parseSteps(text string) ([]Decision, error) {
	steps, err := parseJSON[[]struct{ Cells []Decision }](text)
	var decided []Decision
	for _, step := range steps {
		decided = append(decided, step.Cells...)
	}
	return decided, err
}
