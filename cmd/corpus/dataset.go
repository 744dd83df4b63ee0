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
	Out    string         `required:"" placeholder:"DIR" help:"The folder to make. An earlier dataset there is replaced."`
	Format dataset.Format `enum:"parquet,jsonl" default:"parquet" help:"parquet (the default) or jsonl."`
	Split  export.Split   `default:"80,10,10" placeholder:"80,10,10" help:"The percentages for train, validation and test (${default})."`
	Steps  bool           `help:"Add each puzzle's solve path."`
	picking
}

func (*datasetCommand) Help() string {
	return `Writes train, validation and test with prompts and answers, a README.md card and
SHA256SUMS. Puzzles that share a solution fall on one side, and no seed is written.

Examples:

  corpus dataset --out puzzles
  corpus dataset --out hard --format jsonl --difficulty hard --split 0,0,100 --steps`
}

func (d *datasetCommand) Run(ctx context.Context, c *commands, parsed *kong.Context) error {
	if d.Out == "" || d.Out == "-" {
		return errors.New("--out must name a folder")
	}
	options := dataset.Options{Format: d.Format, Shares: d.Split, Steps: d.Steps, Command: publicCommand(parsed), Version: cli.Version()}
	return c.readInto(ctx, d.Out, d.Filters.Query(), func(found records) error {
		report, err := dataset.Write(ctx, d.Out, found, options)
		if err != nil {
			return err
		}
		if report.LeftOut > 0 {
			cli.Notice("left out %s with the very clues of another, or with the solution of a prompt's example", cli.Plural(report.LeftOut, "puzzle"))
		}
		noticeMissingWorkloads(report.WithoutWorkload)
		for split, name := range export.SplitNames {
			if report.Splits[split] == 0 && d.Split[split] > 0 {
				cli.Notice("%s is empty: no type, size and grade has enough puzzles for %d%%", name, d.Split[split])
			}
		}
		cli.Notice("wrote %s to %s: %d train, %d validation, %d test", cli.Plural(report.Total, "puzzle"), d.Out,
			report.Splits[0], report.Splits[1], report.Splits[2])
		return nil
	})
}

// publicCommand gives the command line without what a card must not hold: seeds,
// which rebuild the answers, and paths, which would make its bytes depend on
// where it was run.
func publicCommand(parsed *kong.Context) string {
	words := []string{"corpus dataset --out DIR"}
	for args := parsed.Args; len(args) > 0; args = args[1:] {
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
	return strings.Join(slices.Compact(words), " ")
}
