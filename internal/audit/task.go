package audit

import (
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/format"
	"github.com/gridproof/gridproof/internal/prompt"
	"github.com/gridproof/gridproof/puzzle"
)

// compareTask checks the fields of a dataset, for a puzzle with one solution.
// Other people's files have fields of these names too, so they are held to our
// wording only if the id or the board is in our form.
func (f *Finding) compareTask() {
	c := f.Claims
	if !prompt.IsID(c.ID.Value) && (!c.Prompt.Given || !strings.HasPrefix(c.Board.Value, f.Puzzle.String())) {
		f.compareAnswer()
		return
	}
	task := prompt.For(f.Puzzle, f.Solution)
	for _, field := range []struct {
		name  string
		claim format.Optional[string]
		truth string
	}{{"id", c.ID, task.ID}, {"board", c.Board, task.Board}, {"prompt", c.Prompt, task.Prompt}, {"answer", c.Answer, task.Answer}} {
		if field.claim.Given && !slices.Equal(strings.Fields(field.claim.Value), strings.Fields(field.truth)) {
			f.problem("the claimed %s is not the puzzle's", field.name)
		}
	}
}

// compareAnswer checks someone else's answer, if it is a number for each cell.
func (f *Finding) compareAnswer() {
	if !f.Claims.Answer.Given {
		return
	}
	rows, err := format.ParseSolution(f.Claims.Answer.Value, f.Puzzle.Size)
	if err != nil {
		f.Notes = append(f.Notes, "the field answer is free text and was not checked; corpus score judges it")
		return
	}
	answer, err := puzzle.SolutionFromRows(f.Puzzle.Size, rows)
	if err == nil {
		err = f.Puzzle.Check(answer)
	}
	if err != nil {
		f.problem("the claimed answer %v", err)
	}
}
