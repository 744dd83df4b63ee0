// Package prompt words a puzzle as a task for a language model.
package prompt

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/descriptor"
	"github.com/gridproof/gridproof/internal/textgrid"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// Task is a puzzle as a benchmark holds it. All of it follows from the clues.
type Task struct {
	ID     string `json:"id"     parquet:"id"`
	Board  string `json:"board"  parquet:"board"`
	Prompt string `json:"prompt" parquet:"prompt"`
	Answer string `json:"answer" parquet:"answer"`
}

// For returns the task of a puzzle with its solution.
func For(p puzzle.Puzzle, solution puzzle.Solution) Task {
	return Task{ID: ID(p), Board: textgrid.Format(p), Prompt: Text(p), Answer: Answer(p, solution)}
}

// ID names a puzzle by its clues, in every corpus and release. Unlike a
// fingerprint, it differs between a puzzle and its mirror image.
func ID(p puzzle.Puzzle) string {
	_, clues, _ := strings.Cut(puzzlink.Format(p), "?")
	sum := sha256.Sum256([]byte(clues))
	return fmt.Sprintf("%s-%v-%x", p.Type, p.Size, sum[:8])
}

var idShape = regexp.MustCompile(`^[a-z]+-\d+x\d+-[0-9a-f]{16}$`)

// IsID reports whether text looks like an [ID], and not like another program's.
func IsID(text string) bool { return idShape.MatchString(text) }

// Answer writes a solution in the form that a prompt asks for.
func Answer(p puzzle.Puzzle, solution puzzle.Solution) string {
	return textgrid.FormatAnswer(p, solution)
}

// Closing is in every prompt.
const Closing = "You may reason first. End your reply with the whole answer in a code block"

// Text is all that a model needs to solve a puzzle and to write its answer.
func Text(p puzzle.Puzzle) string {
	var text strings.Builder
	write := func(format string, args ...any) { fmt.Fprintf(&text, format, args...) }
	write("Solve this %s puzzle. It has exactly one solution.\n\nRules\n%s\n", p.Type.Title(), p.Type.Aim())
	for _, rule := range p.Type.Rules() {
		write("- %s\n", strings.ReplaceAll(rule, "–", "-")) // as the board writes that symbol
	}
	write("\nNotation\nThe first line of a board gives its type, then its width and height in cells. %s\n", legend(p))
	write("\nForm of the answer\nAn answer is a grid with a line for each row of cells, and spaces between the cells. For each cell, %s\n",
		descriptor.OfAnswer(p.Type.AnswerKind()).Prompt)
	grids := Grids(p)
	write("\nAn example\n```\n%s```\nIts answer\n```\n%s```\n\nThe puzzle\n```\n%s```\n", grids[0], grids[1], grids[2])
	text.WriteString(particulars(p))
	write("%s between lines of three backticks, as a grid %d wide and %d high. Only your last grid counts.", Closing, p.Width, p.Height)
	return text.String()
}

// Grids returns those that a prompt shows: the example, its answer and the board.
func Grids(p puzzle.Puzzle) []string {
	example, solved := p.Type.Example()
	return []string{textgrid.Format(example), Answer(example, solved) + "\n", textgrid.Format(p)}
}

// GivesAway reports whether a puzzle's solution is that of the example in its
// prompt, perhaps turned or mirrored. Only a very small board can be one.
func GivesAway(p puzzle.Puzzle, solution puzzle.Solution) bool {
	example, solved := p.Type.Example()
	return p.Area() == example.Area() && slices.Equal(LeastImage(p, solution), LeastImage(example, solved))
}
