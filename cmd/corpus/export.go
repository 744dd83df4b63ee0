package main

import (
	"context"
	"errors"
	"io"
	"iter"
	"path/filepath"
	"strings"

	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/internal/export"
	"github.com/gridproof/gridproof/internal/wholefile"
	"github.com/gridproof/gridproof/puzzle"
)

type exportCommand struct {
	Format  *string      `enum:"jsonl,csv,url,text,tatham,svg,png,pdf,html" help:"One of ${enum}. The default is the ending of --out, or else jsonl."`
	Out     string       `placeholder:"PATH" help:"A file instead of standard output; for svg, png and pdf, a directory for each puzzle and answer."`
	Steps   bool         `help:"In jsonl, add each puzzle's solve path."`
	Prompts bool         `help:"In jsonl, add an id, the board, a prompt for a language model and its answer."`
	Split   export.Split `placeholder:"80,10,10" help:"In jsonl and csv, assign each puzzle to train, validation or test."`
	Title   string       `default:"Puzzles" help:"In html, the title of the page."`
	Answer  bool         `help:"In a single svg, png or pdf, draw the answer."`
	source
}

func (*exportCommand) Help() string {
	return `Examples:

  corpus export --format jsonl --steps --split 80,10,10 --out all.jsonl
  corpus export --prompts --difficulty hard --out tasks.jsonl
  corpus export --format tatham --type galaxies
  corpus export --format png --sample 20 --out pictures
  corpus export --format pdf --out week chosen.jsonl
  corpus export --format svg --type nurikabe --size 10 --seed 7 --answer > answer.svg
  corpus export --format html --difficulty easy --limit 30 --out easy.html
  corpus export --out samples.html chosen.jsonl mine.txt`
}

func (e *exportCommand) Run(ctx context.Context, c *commands) error {
	name := e.format()
	picture, isPicture := export.Pictures[name]
	single := isPicture && (isStandardOutput(e.Out) || strings.EqualFold(filepath.Ext(e.Out), picture.Extension))
	switch {
	case e.Steps && name != "jsonl":
		return errors.New("--steps goes only with --format jsonl")
	case e.Prompts && name != "jsonl":
		return errors.New("--prompts goes only with --format jsonl")
	case e.Split.IsSet() && name != "jsonl" && name != "csv":
		return errors.New("--split goes only with --format jsonl or csv")
	case e.Answer && !single:
		return errors.New("--answer goes only with a single svg, png or pdf picture")
	}
	inPlace := !isStandardOutput(e.Out) && wholefile.IsAmong(e.Out, e.Input)
	write := func(fill func(io.Writer) error) error {
		if inPlace {
			return wholefile.Update(e.Out, fill, export.LossFinder(name))
		}
		return c.write(e.Out, fill)
	}
	return c.readEntries(ctx, e.source, need{query: e.Filters.Query(), out: e.Out, whole: inPlace}, func(found entries) (err error) {
		var counts export.Counts
		switch {
		case single:
			return e.drawOne(write, picture, found)
		case isPicture:
			counts, err = picture.WriteAll(e.Out, found)
		default:
			err = write(func(w io.Writer) (err error) {
				counts, err = export.Write(ctx, w, name, found, export.Options{Steps: e.Steps, Prompts: e.Prompts, Split: e.Split, Title: e.Title})
				return err
			})
		}
		if counts.Unfit > 0 && e.Prompts {
			cli.Notice("left out %s with the solution of a prompt's example", cli.Plural(counts.Unfit, "puzzle"))
		} else if counts.Unfit > 0 {
			cli.Notice("left out %s that the %s format cannot hold", cli.Plural(counts.Unfit, "puzzle"), name)
		}
		noticeMissingWorkloads(counts.WithoutWorkload)
		if err == nil {
			noticeEmptySplits(e.Split, counts.Splits)
		}
		if err == nil && e.Out != "" {
			cli.Notice("wrote %s to %s", cli.Plural(counts.Written, "puzzle"), e.Out)
		}
		return err
	})
}

func (e *exportCommand) format() string {
	if e.Format != nil {
		return *e.Format
	}
	ending := strings.ToLower(strings.TrimPrefix(filepath.Ext(e.Out), "."))
	if export.IsFormat(ending) {
		return ending
	}
	if ending != "" {
		cli.Notice("the ending of %s names none of our formats, so it gets JSON Lines; --format chooses another", e.Out)
	}
	return "jsonl"
}

func noticeMissingWorkloads(count int) {
	if count > 0 {
		cli.Notice("step_count, techniques and effort are not known for %s", cli.Plural(count, "puzzle"))
	}
}

func noticeEmptySplits(shares export.Split, written export.SplitCounts) {
	for split, name := range export.SplitNames {
		if written[split] == 0 && shares[split] > 0 {
			cli.Notice("%s is empty: shares are approximate, and no puzzle is left in its %d%%", name, shares[split])
		}
	}
}

func (e *exportCommand) drawOne(write func(fill func(io.Writer) error) error, picture export.Picture, found entries) error {
	only, err := atMost(1, found, errors.New("a picture holds one puzzle: pick one with the filters, or give --out DIRECTORY; corpus book sets many in one PDF"))
	if err != nil || len(only) == 0 {
		return err
	}
	var answer puzzle.Solution
	if e.Answer {
		answer = only[0].Solution
	}
	return write(func(w io.Writer) error { return picture.Draw(w, only[0].Puzzle, answer) })
}

// atMost collects the items, unless there are too many.
func atMost[T any](limit int, found iter.Seq2[T, error], tooMany error) ([]T, error) {
	var all []T
	for item, err := range found {
		if err != nil {
			return nil, err
		}
		if len(all) == limit {
			return nil, tooMany
		}
		all = append(all, item)
	}
	return all, nil
}
