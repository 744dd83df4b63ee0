package audit

import (
	"strings"

	"github.com/gridproof/gridproof/internal/format"
	"github.com/gridproof/gridproof/internal/prompt"
	"github.com/gridproof/gridproof/internal/score"
	"github.com/gridproof/gridproof/internal/textgrid"
	"github.com/gridproof/gridproof/puzzle"
)

// compareTask checks the fields of a dataset. Other people's files have an id, a
// board and a prompt of their own, so those are claims only if one is in our form.
func (f *Finding) compareTask() {
	c := f.Claims
	if c.Answer.Given {
		f.compareAnswer(c.Answer.Value)
	}
	hasOurID := prompt.IsID(c.ID.Value)
	header, _, _ := strings.Cut(c.Board.Value, "\n")
	if !hasOurID && !textgrid.IsHeader(header) && !strings.Contains(c.Prompt.Value, prompt.Closing) {
		return
	}
	if (hasOurID || strings.Contains(c.ID.Value, f.Puzzle.Size.String()+"-")) && c.ID.Value != prompt.ID(f.Puzzle) {
		f.problem("the claimed id is not the puzzle's")
	}
	board := words(textgrid.Format(f.Puzzle))
	if c.Board.Given && words(c.Board.Value) != board {
		f.problem("the claimed board is not the puzzle's")
	}
	// The wording may change between releases, and a benchmark may have its own.
	switch asked := words(c.Prompt.Value); {
	case !c.Prompt.Given:
	case !strings.Contains(asked, board):
		f.problem("the claimed prompt does not show the puzzle's board")
	case asked != words(prompt.Text(f.Puzzle)):
		f.Notes = append(f.Notes, "the prompt shows the puzzle's board, but in other words than this release writes")
	}
}

// words gives text with one space around each word, and without Markdown's backticks.
func words(text string) string {
	return " " + strings.Join(strings.Fields(strings.ReplaceAll(text, "`", " ")), " ") + " "
}

// compareAnswer takes an answer in any form that a solution may have, or that corpus score finds.
func (f *Finding) compareAnswer(answer string) {
	if rows, err := format.ParseSolution(answer, f.Puzzle.Size); err == nil {
		if cells, err := puzzle.SolutionFromRows(f.Puzzle.Size, rows); err == nil && f.Puzzle.Check(cells) == nil {
			return
		}
	}
	if result := score.Reply(f.Puzzle, answer); result.Status != score.Correct {
		f.problem("the claimed answer is %s: %s", result.Status, result.Reason)
	}
}
