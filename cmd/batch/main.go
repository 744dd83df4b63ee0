// Batch generates puzzles, proves each one unique and stores it in a corpus.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"github.com/alecthomas/kong"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/internal/pipeline"
	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/store"
)

const description = `Generate puzzles, prove each one unique with a SAT solver, and store them.

Stop it at any time: the same command carries on where it left off.

Examples:

  batch
  batch --type akari,fillomino --symmetry mirror --difficulty all
  batch --db c.db --type all --size 7,10,6x9 --seeds 1..500
  batch --type nurikabe --difficulty hard,expert --count 1000
  batch --type slitherlink --mask heart.txt
  batch --size 10,20 --duration 8h
  batch --seeds 1..1000000 --shard 0/4`

const (
	starterCount = 25
	// gcPercent suits a heap that is small and nearly all garbage. More saves a little time, and holds more memory.
	gcPercent = 300
)

type command struct {
	DB              string           `placeholder:"FILE" help:"The corpus, created if need be (corpus.db, or corpus-I-of-N.db for a shard)."`
	Type            cli.Types        `placeholder:"T,…" help:"Puzzle types: ${types} or all (the default)."`
	Size            cli.Sizes        `placeholder:"N|WxH,…" help:"Sizes, from 4 to 40 a side. The default is the type's usual one: 10, or 9 for Sudoku."`
	Seeds           cli.Span         `placeholder:"A..B" xor:"seeds" help:"A range of seeds, both ends included; A.. has no end. Without seeds, they are random."`
	Seed            cli.Texts        `placeholder:"TEXT" xor:"seeds" help:"Any text as a seed; may be repeated."`
	Count           cli.Positive     `placeholder:"N" help:"Work until the corpus holds N distinct puzzles of each type, size and grade asked (25, if nothing else ends the run)."`
	Difficulty      cli.Difficulties `placeholder:"LEVEL,…" help:"Grades to aim at: easy, medium, hard, expert or all. Without it, puzzles keep the grade they turn out to have."`
	MaxRegion       cli.Positive     `placeholder:"N" help:"Cap the cells in a block, island, region or room."`
	ClueEveryRegion bool             `help:"Leave no block or room without a clue, in the types that may have such."`
	Stars           cli.Positive     `placeholder:"N" help:"Stars in each row of a Star Battle. The default is 1 up to 8x8, 2 up to 13x13, and then 3."`
	Symmetry        gen.Symmetry     `placeholder:"KIND" help:"Symmetry of the clues' positions: rotational, mirror, diagonal, quarter-turn, both-mirrors or none. The default is the type's usual one."`
	Mask            *string          `placeholder:"FILE" help:"A grid of # and . that gives the size and the places of the clues, or in Galaxies a picture."`
	Recipe          string           `placeholder:"TEXT" help:"The options above in one text, as a corpus or a book gives them: v2,max-region=5."`
	Duration        *time.Duration   `placeholder:"8h" help:"Stop cleanly after this long."`
	Shard           pipeline.Shard   `placeholder:"I/N" help:"Take share I of N of the seeds, counting from 0."`
	cli.Proving
	LogFormat string           `enum:"text,json" default:"text" placeholder:"text|json" help:"Form of progress and messages on standard error."`
	Version   kong.VersionFlag `help:"Print the version."`
}

func main() { cli.Main("batch", description, &command{}) }

func (c *command) Run(ctx context.Context) error {
	debug.SetGCPercent(gcPercent)
	log := newLog(c.LogFormat == "json")
	plan, err := c.plan()
	if err != nil {
		return err
	}
	cli.OutliveOutput()
	if c.Duration != nil {
		var release context.CancelFunc
		log.Deadline = time.Now().Add(*c.Duration)
		ctx, release = context.WithDeadlineCause(ctx, log.Deadline, pipeline.ErrTimeUp)
		defer release()
	}
	corpus, err := store.OpenWriterContext(ctx, c.path())
	if err != nil {
		return err
	}
	var report pipeline.Report
	plan.Progress = log.follow()
	cli.WhileSaving(func() {
		report, err = pipeline.Run(ctx, corpus, plan)
		err = cmp.Or(err, corpus.Close())
	})
	status := log.conclude(report, plan.Count)
	hasPuzzles := slices.ContainsFunc(report.Jobs, func(j pipeline.JobReport) bool { return j.Held > 0 })
	if err == nil && hasPuzzles && c.isStarter() && !log.structured {
		suggest(c.path())
	}
	return status.With(err)
}

func (c *command) path() string {
	switch {
	case c.DB != "":
		return c.DB
	case c.Shard.Count > 0:
		return fmt.Sprintf("corpus-%d-of-%d.db", c.Shard.Index, c.Shard.Count)
	}
	return "corpus.db"
}

// isStarter reports whether nothing on the command line says when to stop.
func (c *command) isStarter() bool {
	return c.Seeds.Range == nil && len(c.Seed) == 0 && c.Count == 0 && c.Duration == nil
}

func (c *command) plan() (plan pipeline.Plan, err error) {
	if c.Duration != nil && *c.Duration <= 0 {
		return plan, errors.New("--duration must be more than zero")
	}
	plan.Workers, plan.Verifier, err = c.Resolve()
	if err != nil {
		return plan, err
	}
	plan.Count = int(c.Count)
	if c.isStarter() {
		plan.Count = starterCount
	}
	switch {
	case c.Seeds.Range != nil:
		plan.Seeds = pipeline.SeedRange(*c.Seeds.Range, c.Shard)
	case len(c.Seed) > 0:
		plan.Seeds = pipeline.SeedList(c.Seed, c.Shard)
	default:
		plan.Seeds = pipeline.RandomSeeds(c.Shard)
	}
	words := []string{"batch"}
	for _, word := range os.Args[1:] {
		words = append(words, cli.ShellQuote(word))
	}
	plan.Provenance = store.Provenance{
		Command: strings.Join(words, " "), Version: cli.Version(), Encoder: prove.EncoderVersion(), Solver: prove.SolverVersion(),
	}
	plan.Jobs, err = c.jobs()
	return plan, err
}
