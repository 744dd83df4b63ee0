package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"strings"

	"github.com/gridproof/gridproof/internal/audit"
	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/internal/explain"
	"github.com/gridproof/gridproof/internal/export"
	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/internal/textgrid"
	"github.com/gridproof/gridproof/internal/types"
	"github.com/gridproof/gridproof/puzzle"
)

type explainCommand struct {
	Input []string `arg:"" optional:"" help:"Files, URLs or game IDs, as verify takes them; - is standard input. Without any, the filters pick from the corpus."`
	JSON  bool     `help:"Print one JSON record for each puzzle."`
	From  string   `placeholder:"FILE" help:"A partly filled grid: name its first mistake, or give just the next hint."`
	cli.Proving
	picking
}

func (*explainCommand) Help() string {
	return `From the corpus it takes the first puzzle that matches, or more if asked for by --seed, --seeds, --each, --sample or --limit.

Examples:

  corpus explain --type nurikabe --size 10 --seed 7
  corpus explain --json puzzles.txt
  corpus explain 'https://puzz.link/p?fillomino/5/3/52j5h1g5h3' --from so-far.txt`
}

// explanation is the record of one puzzle. Without a unique solution it has only a verdict.
type explanation struct {
	URL string `json:"url"`
	*export.Key
	Verdict    prove.Verdict     `json:"verdict"`
	Reason     string            `json:"reason,omitempty"`
	Difficulty puzzle.Difficulty `json:"difficulty,omitzero"`
	Score      *int              `json:"score,omitempty"`
	// With --from, Steps holds only the next one, and none after a mistake or at the end.
	Steps   []explain.Step   `json:"steps"`
	Mistake *explain.Mistake `json:"mistake,omitempty"`

	puzzle puzzle.Puzzle
}

func (e *explainCommand) Run(ctx context.Context, c *commands) error {
	if len(e.Input) == 0 {
		if !e.Filters.IsSet() {
			cli.Notice("explaining the first puzzle of %s; filters pick another, and - reads standard input", c.DB)
		}
		return c.read(ctx, e.firstUnlessNamed(), func(found records) error { return e.explainAll(ctx, audit.Records(found)) })
	}
	reader, err := cli.Reader(e.Filters)
	if err != nil {
		return err
	}
	return e.explainAll(ctx, audit.Entries(reader.Arguments(e.Input)))
}

// explainAll proves each puzzle first: a solve path means nothing without a unique solution.
func (e *explainCommand) explainAll(ctx context.Context, claims iter.Seq2[audit.Claim, error]) (err error) {
	var options audit.Options
	options.Workers, options.Verifier, err = e.Resolve()
	if err != nil {
		return err
	}
	if e.From != "" {
		claims, err = onlyOne(claims)
		if err != nil {
			return err
		}
	}
	status, count := cli.OK, 0
	err = audit.Run(ctx, claims, options, func(f audit.Finding) error {
		status.Raise(cli.StatusOf(f))
		for _, problem := range f.Problems {
			cli.Notice("%s: %s", f.Source, problem)
		}
		x, err := e.explain(ctx, f)
		if err != nil {
			return err
		}
		if x.Mistake != nil {
			status.Raise(cli.ClaimFailed)
		}
		if x.Verdict == prove.Unique && x.Reason != "" {
			status.Raise(cli.Unfinished)
		}
		if x.Steps == nil {
			x.Steps = []explain.Step{}
		}
		count++
		if e.JSON {
			return export.NewEncoder(os.Stdout).Encode(x)
		}
		text := x.describe(e.From != "")
		if count > 1 {
			text = "\n" + text
		}
		_, err = io.WriteString(os.Stdout, text)
		return err
	})
	if err == nil && count == 0 {
		err = errors.New("the input holds no puzzles")
	}
	return status.With(err)
}

func onlyOne(claims iter.Seq2[audit.Claim, error]) (iter.Seq2[audit.Claim, error], error) {
	var only []audit.Claim
	for claim, err := range claims {
		only = append(only, claim)
		if err == nil && len(only) > 1 {
			err = errors.New("--from goes with one puzzle, but there are several")
		}
		if err != nil {
			return nil, err
		}
	}
	return func(yield func(audit.Claim, error) bool) {
		if len(only) == 1 {
			yield(only[0], nil)
		}
	}, nil
}

func (e *explainCommand) explain(ctx context.Context, f audit.Finding) (x explanation, err error) {
	x = explanation{URL: f.URL, Key: export.KeyOf(f.Record), Verdict: f.Verdict, puzzle: f.Puzzle}
	if f.Verdict != prove.Unique {
		x.Reason = f.Source + ": " + cmp.Or(f.Reason, "only a puzzle with exactly one solution can be explained")
		return x, nil
	}
	position := explain.Position{Puzzle: f.Puzzle, Solution: f.Solution}
	if e.From != "" {
		position.Work, err = e.readWork(f.Puzzle)
		if err != nil {
			return x, err
		}
		x.Mistake = position.FirstMistake()
	}
	limited, release := context.WithTimeoutCause(ctx, e.Timeout, fmt.Errorf("it took more than --timeout %v", e.Timeout))
	defer release()
	grade, err := e.findSteps(limited, &x, position)
	switch {
	case ctx.Err() != nil:
		return x, ctx.Err()
	case err != nil:
		x.Steps, x.Reason = nil, fmt.Sprintf("%s: no solve path: %v", f.Source, cmp.Or(context.Cause(limited), err))
		return x, nil
	case f.Record != nil:
		grade = f.Record.Grade
	}
	x.Difficulty, x.Score = grade.Difficulty, &grade.Score
	return x, nil
}

// findSteps finds the steps that were asked for, and grades the puzzle.
func (e *explainCommand) findSteps(ctx context.Context, x *explanation, at explain.Position) (grade puzzle.Grade, err error) {
	if e.From == "" {
		x.Steps, grade, err = explain.Steps(ctx, at.Puzzle, at.Solution)
		return grade, err
	}
	grade, _, err = types.Measure(ctx, at.Puzzle, at.Solution)
	if err == nil && x.Mistake == nil {
		x.Steps, err = at.NextHint(ctx)
	}
	return grade, err
}

func (e *explainCommand) readWork(p puzzle.Puzzle) (textgrid.Partial, error) {
	if e.From == "-" {
		return textgrid.ReadPartial("stdin", os.Stdin, p)
	}
	file, err := os.Open(e.From)
	if err != nil {
		return textgrid.Partial{}, err
	}
	defer file.Close()
	return textgrid.ReadPartial(e.From, file, p)
}

func (x explanation) describe(hinting bool) string {
	switch {
	case x.Reason != "":
		return cli.Printable(fmt.Sprintf("%s %s", x.Verdict, x.URL)) + "\n  " + cli.Printable(x.Reason) + "\n"
	case x.Mistake != nil:
		return "Mistake: " + x.Mistake.Why + "\n"
	case hinting && len(x.Steps) == 0:
		return "Solved: the grid is complete and right.\n"
	case hinting:
		return "No mistakes so far. Next hint:\n" + x.Steps[0].Text(x.puzzle.Type, "") + explain.KeyText(x.puzzle.Type, x.Steps)
	}
	var text strings.Builder
	fmt.Fprintf(&text, "%s\n%v: %v, score %d, %s\n", cli.Printable(x.URL), x.puzzle, x.Difficulty, *x.Score, cli.Plural(len(x.Steps), "step"))
	for i, step := range x.Steps {
		text.WriteString(step.Text(x.puzzle.Type, fmt.Sprintf("%d.", i+1)))
	}
	return text.String() + explain.KeyText(x.puzzle.Type, x.Steps)
}
