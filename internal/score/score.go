// Package score judges a model's answers by the rule checker alone.
package score

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/gridproof/gridproof/puzzle"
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
	// Accuracy and Mistakes are set if the line gave a solution.
	Accuracy *float64 `json:"accuracy,omitempty"`
	Reason   string   `json:"reason,omitempty"`
	Reward   float64  `json:"reward"`
	Mistakes []Cell   `json:"mistakes,omitzero"`

	group group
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

// Line judges a JSON record with a puzzle's url and a response or an answer.
func Line(text string) Result {
	var r record
	result, err := r.judge(text)
	if err != nil {
		result = refusal(err)
	}
	result.ID = r.ID
	return result
}

func (r *record) judge(text string) (result Result, err error) {
	p, err := r.read(text)
	if err != nil {
		return result, err
	}
	solution, err := r.solution(p)
	if err != nil {
		return result, err
	}
	a, found, err := r.attempt(p)
	if err != nil {
		return result, err
	}
	result = Result{Violations: []Violation{}, group: group{p.Type, p.Size, r.grade()}}
	result.judge(p, a, found)
	if solution != nil {
		result.compare(p, a, solution)
	}
	return result, nil
}

// Reply judges free text as the answer to a puzzle.
func Reply(p puzzle.Puzzle, reply string) (result Result) {
	a, found := find(reply, p)
	result.judge(p, a, found)
	return result
}

func (r *Result) judge(p puzzle.Puzzle, a attempt, found bool) {
	switch {
	case !found:
		r.Status, r.Reason = Unreadable, fmt.Sprintf("the final answer holds no grid %d wide and %d high that can be read", p.Width, p.Height)
	case a.tooLarge:
		r.Status, r.Reason = Unreadable, a.misfit
	case !a.isWhole():
		missing := puzzle.Violation{Rule: puzzle.RuleEveryCell, Cells: a.open(p.Size)}
		r.Status, r.Reason = Incomplete, cmp.Or(a.misfit, "the grid "+missing.Error())
		r.Violations = InJSON(missing)
	default:
		r.judgeWhole(p, a)
	}
}

func (r *Result) judgeWhole(p puzzle.Puzzle, a attempt) {
	violations, err := a.violations(p)
	r.Violations = InJSON(violations...)
	switch {
	case err != nil:
		r.Status, r.Reason = Invalid, err.Error()
	case len(violations) > 0:
		r.Status, r.Reason = Wrong, "the grid "+violations[0].Error()
	default:
		r.Status, r.Reward = Correct, 1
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
