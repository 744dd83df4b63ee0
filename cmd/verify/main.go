// Verify proves that puzzles have exactly one solution, or shows that they do not.
package main

import (
	"context"
	"errors"
	"iter"
	"os"
	"slices"

	"github.com/alecthomas/kong"

	"github.com/gridproof/gridproof/internal/audit"
	"github.com/gridproof/gridproof/internal/cli"
)

const description = `Prove from their clues alone that puzzles have exactly one solution.

Input is a corpus, or puzz.link URLs, Simon Tatham's game IDs, text grids, Sudoku lines, saved files, JSON, CSV or TSV.
Given NAME.cnf, it checks that certificate against the puzzle that it names.
Exit status: 0 all unique, 1 a claim failed, 2 bad input, 3 something undecided or not checked.

Examples:

  verify --db corpus.db
  verify --db corpus.db --sample 100 --regenerate --certificates proofs
  verify 'https://puzz.link/p?nurikabe/3/3/j1j'
  verify --json puzzles.csv
  verify --diagnose draft.txt
  verify proofs/*.cnf
  sgt-filling --generate 10 9x9 | verify -`

type command struct {
	Input        []string `arg:"" optional:"" help:"Files, URLs, game IDs or certificates; - is standard input."`
	DB           string   `placeholder:"FILE" help:"Audit a corpus, read-only."`
	JSON         bool     `help:"Print one JSON record for each puzzle."`
	Certificates string   `placeholder:"DIR" help:"Write NAME.cnf and NAME.drat there for each unique puzzle."`
	Regenerate   bool     `help:"Also rebuild each puzzle from its seed and recipe."`
	Diagnose     bool     `help:"Say what to change: the open cells and repairs, the clues that conflict, or those that could go."`
	cli.Proving
	Filters cli.Filters      `embed:"" group:"Filters for --db (--type also names the game of an ID):"`
	Version kong.VersionFlag `help:"Print the version."`
}

func main() { cli.Main("verify", description, &command{}) }

func (c *command) Run(ctx context.Context) error {
	switch {
	case c.DB != "" && len(c.Input) > 0:
		return errors.New("give either --db or puzzles, not both")
	case c.DB != "":
		return c.auditCorpus(ctx)
	case len(c.Input) == 0 && cli.IsTerminal(os.Stdin):
		return errors.New("nothing to verify: give --db FILE, files, URLs or game IDs (see verify --help)")
	case len(c.Input) == 0:
		c.Input = []string{"-"}
	}
	reader, err := cli.Reader(c.Filters)
	if err != nil {
		return err
	}
	if slices.ContainsFunc(c.Input, audit.IsCertificate) {
		return c.reviewCertificates(ctx)
	}
	r := newReport(c.JSON)
	err = c.audit(ctx, audit.Entries(reader.Arguments(c.Input)), r)
	switch {
	case err != nil:
	case r.checked == 0:
		err = errors.New("the input holds no puzzles")
	case c.Regenerate && r.seeded == 0:
		err = errors.New("--regenerate needs seeds and recipes: give --db, or an export that has them")
	case c.Regenerate && r.seeded < r.checked:
		cli.Notice("%d of them had a seed and recipe to regenerate", r.seeded)
	case !c.Regenerate && r.rebuildable > 0:
		cli.Notice("to check the seeds too, add --regenerate")
	}
	return r.status.With(err)
}

func (c *command) reviewCertificates(ctx context.Context) error {
	isPuzzles := func(path string) bool { return !audit.IsCertificate(path) }
	if c.Regenerate || c.Diagnose || c.Certificates != "" || slices.ContainsFunc(c.Input, isPuzzles) {
		return errors.New("certificates are checked on their own: give no puzzles, --regenerate, --diagnose or --certificates with them")
	}
	_, options, err := c.Resolve()
	if err != nil {
		return err
	}
	r := newReport(c.JSON)
	defer r.summarise()
	err = audit.Review(ctx, c.Input, options, r.add)
	return r.status.With(err)
}

func (c *command) audit(ctx context.Context, claims iter.Seq2[audit.Claim, error], r *report) (err error) {
	options := audit.Options{Certificates: c.Certificates, CheckGrades: true, Regenerate: c.Regenerate, Diagnose: c.Diagnose}
	options.Workers, options.Verifier, err = c.Resolve()
	if err != nil {
		return err
	}
	if c.Certificates != "" {
		if err := os.MkdirAll(c.Certificates, 0o777); err != nil {
			return err
		}
	}
	defer r.summarise()
	return audit.Run(ctx, claims, options, r.add)
}
