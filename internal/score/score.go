// Package score judges a model's answers by the rule checker alone.
package score

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// Status is the verdict on one line.
type Status string

// The statuses.
const (
	Correct    Status = "correct"    // a complete grid that obeys every rule
	Wrong      Status = "wrong"      // a complete grid that does not
	Incomplete Status = "incomplete" // a grid that lacks rows or cells
	Unreadable Status = "unreadable" // no grid that fits the board
	Invalid    Status = "invalid"    // the line or its puzzle, whatever the answer
)

// Result is what one line earns.
type Result struct {
	// ID is the line's own, of whatever JSON type.
	ID         json.RawMessage `json:"id,omitempty"`
	Status     Status          `json:"status"`
	Violations []Violation     `json:"violations"`
	// Accuracy is set if the line gave a solution.
	Accuracy *float64 `json:"accuracy,omitempty"`
	Reason   string   `json:"reason,omitempty"`

	board board
}

// Violation is a broken rule and the cells that break it.
type Violation struct {
	Rule  puzzle.Rule `json:"rule"`
	Cells []Cell      `json:"cells"`
}

// Cell is a [puzzle.Cell] in JSON.
type Cell struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

// refusal is the result of a line that cannot be judged.
func refusal(err error) Result {
	return Result{Status: Invalid, Violations: []Violation{}, Reason: err.Error()}
}

type submission struct {
	ID       json.RawMessage `json:"id"`
	URL      string          `json:"url"`
	OtherURL string          `json:"puzzlink_url"`
	// Answer and Solution are free text, an array of lines or an array of rows.
	Answer   any `json:"answer"`
	Solution any `json:"solution"`
}

// Line judges a JSON record with a puzzle's url and an answer.
func Line(text string) Result {
	var s submission
	p, solution, err := s.read(text)
	if err != nil {
		result := refusal(err)
		result.ID = s.ID
		return result
	}
	result := Result{ID: s.ID, Violations: []Violation{}, board: board{p.Type, p.Size}}
	a, found := attemptIn(s.Answer, p)
	result.judge(p, a, found)
	if s.Answer == nil {
		result.Reason = `the record has no "answer"`
	}
	if solution != nil {
		result.Accuracy = new(0.0)
		if result.Status != Unreadable {
			*result.Accuracy = a.accuracy(p, solution)
		}
	}
	return result
}

// Reply judges free text as the answer to a puzzle.
func Reply(p puzzle.Puzzle, reply string) (result Result) {
	a, found := find(reply, p)
	result.judge(p, a, found)
	return result
}

func (s *submission) read(text string) (p puzzle.Puzzle, solution puzzle.Solution, err error) {
	if err := json.Unmarshal([]byte(text), s); err != nil {
		if _, mistyped := errors.AsType[*json.UnmarshalTypeError](err); mistyped {
			return p, nil, errors.New(`not a JSON object with a "url" as text`)
		}
		return p, nil, fmt.Errorf("not a JSON object on one line: %w", err)
	}
	url := strings.TrimSpace(cmp.Or(s.URL, s.OtherURL))
	if url == "" {
		return p, nil, errors.New(`the record has no "url"`)
	}
	p, err = puzzlink.Parse(url)
	if err != nil || s.Solution == nil {
		return p, nil, err
	}
	a, found := attemptIn(s.Solution, p)
	if !found || !a.isWhole() {
		return p, nil, fmt.Errorf(`the "solution" does not fill a board of size %v`, p.Size)
	}
	return p, a.values, nil
}

func (r *Result) judge(p puzzle.Puzzle, a attempt, found bool) {
	switch {
	case !found:
		r.Status, r.Reason = Unreadable, fmt.Sprintf("the answer holds no grid %d wide and %d high", p.Width, p.Height)
	case a.tooLarge:
		r.Status, r.Reason = Unreadable, a.misfit
	case !a.isWhole():
		missing := puzzle.Violation{Rule: puzzle.RuleEveryCell, Cells: a.open(p.Size)}
		r.Status, r.Reason = Incomplete, cmp.Or(a.misfit, "the grid "+missing.Error())
		r.Violations = InJSON(missing)
	default:
		violations, err := p.Violations(a.values)
		r.Status, r.Violations = Correct, InJSON(violations...)
		if err != nil {
			r.Status, r.Reason = Invalid, err.Error()
		} else if len(violations) > 0 {
			r.Status, r.Reason = Wrong, "the grid "+violations[0].Error()
		}
	}
}

// InJSON gives the checker's violations as they are written: never null.
func InJSON(violations ...puzzle.Violation) []Violation {
	written := make([]Violation, len(violations))
	for i, v := range violations {
		written[i] = Violation{v.Rule, make([]Cell, len(v.Cells))}
		for j, cell := range v.Cells {
			written[i].Cells[j] = Cell(cell)
		}
	}
	return written
}

// attemptIn finds the grid in a JSON value.
func attemptIn(value any, p puzzle.Puzzle) (a attempt, found bool) {
	items, isArray := value.([]any)
	if !isArray {
		return find(textOf(value), p)
	}
	var rows grid
	var lines []string
	for _, item := range items {
		row, isRow := item.([]any)
		if !isRow {
			lines = append(lines, textOf(item))
			continue
		}
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = textOf(cell)
		}
		rows = append(rows, cells)
	}
	if rows.cellCount() == 0 && len(lines) == p.Area() && p.Width > 1 { // the cells in reading order
		return attemptOf(slices.Collect(slices.Chunk(lines, p.Width)), p), true
	} else if rows.cellCount() == 0 {
		return find(strings.Join(lines, "\n"), p)
	}
	return attemptOf(rows, p), len(lines) == 0
}

// textOf is empty for null, an array or an object.
func textOf(value any) string {
	switch v := value.(type) {
	case string:
		return v
	case bool:
		return strconv.FormatBool(v)
	case float64:
		if whole := int(v); float64(whole) == v {
			return strconv.Itoa(whole)
		}
		return fmt.Sprint(v)
	}
	return ""
}
