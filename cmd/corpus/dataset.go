package main

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/internal/dataset"
	"github.com/gridproof/gridproof/internal/export"
)

type datasetCommand struct {
	Out    string         `required:"" placeholder:"DIR" help:"The folder to make. An earlier dataset there is replaced, unless it has been edited."`
	Format dataset.Format `enum:"parquet,jsonl" default:"parquet" help:"parquet (the default) or jsonl."`
	Split  export.Split   `default:"80,10,10" placeholder:"80,10,10" help:"The percentages for train, validation and test (${default})."`
	Steps  bool           `help:"Add each puzzle's solve path."`
	source
}

func (*datasetCommand) Help() string {
	return `Writes train, validation and test with prompts and answers, a README.md card and
SHA256SUMS. A puzzle's side follows from its clues, as in export --split, so it never
changes. No solution is on two sides, and no seed is written.

Examples:

  corpus dataset --out puzzles
  corpus dataset --out hard --format jsonl --difficulty hard --split 0,0,100 --steps
  corpus dataset --out chosen list.jsonl`
}

func (d *datasetCommand) Run(ctx context.Context, c *commands, parsed *kong.Context) error {
	if isStandardOutput(d.Out) {
		return errors.New("--out must name a folder")
	}
	options := dataset.Options{
		Format: d.Format, Shares: d.Split, Steps: d.Steps, Inputs: slices.Concat(d.Input, d.Filters.Exclude.Texts),
		Command: publicCommand(parsed, len(d.Input) > 0), Version: cli.Version(),
	}
	return c.readEntries(ctx, d.source, need{query: d.Filters.Query(), out: d.Out, ownProofs: true}, func(found entries) error {
		report, err := dataset.Write(ctx, d.Out, found, options)
		if err == nil {
			d.notice(report)
		}
		return err
	})
}

func (d *datasetCommand) notice(report dataset.Report) {
	if report.LeftOut > 0 {
		cli.Notice("left out %s with the very clues of another, or with the solution of a prompt's example", cli.Plural(report.LeftOut, "puzzle"))
	}
	noticeMissingWorkloads(report.WithoutWorkload)
	if report.Guessable > 0 {
		cli.Notice("the seeds of %s were not drawn at random, so they can be guessed; the card says so", cli.Plural(report.Guessable, "puzzle"))
	}
	for split, name := range export.SplitNames {
		if leaks := report.Leaks[split]; leaks > 0 {
			cli.Notice("left out %s from %s, whose solution is on an earlier side", cli.Plural(leaks, "puzzle"), name)
		}
	}
	noticeEmptySplits(d.Split, report.Splits)
	cli.Notice("wrote %s to %s: %d train, %d validation, %d test", cli.Plural(report.Total, "puzzle"), d.Out,
		report.Splits[0], report.Splits[1], report.Splits[2])
}

// publicCommand gives the command line without what a card must not hold: seeds,
// which rebuild the answers, and paths, which would make its bytes depend on
// where it was run.
func publicCommand(parsed *kong.Context, hasList bool) string {
	words := []string{"corpus dataset --out DIR"}
	// All that follows "--" is the list, even if it looks like a flag.
	for args := parsed.Args; len(args) > 0 && args[0] != "--"; args = args[1:] {
		name, value, joined := strings.Cut(args[0], "=")
		at := slices.IndexFunc(parsed.Flags(), func(f *kong.Flag) bool { return "--"+f.Name == name })
		if at < 0 {
			continue
		}
		if parsed.Flags()[at].IsBool() {
			words = append(words, args[0])
			continue
		}
		if !joined {
			args = args[1:]
			value = args[0]
		}
		switch name {
		case "--db", "--out":
			continue
		case "--seed", "--seeds":
			value = "WITHHELD"
		case "--exclude":
			value = filepath.Base(value)
		}
		words = append(words, name+" "+cli.ShellQuote(cli.Printable(value)))
	}
	if hasList {
		words = append(words, "LIST")
	}
	return strings.Join(slices.Compact(words), " ")
}
