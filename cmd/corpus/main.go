// Corpus queries, exports, prints and merges the puzzles that batch has stored.
package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"

	"github.com/alecthomas/kong"

	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/internal/wholefile"
	"github.com/gridproof/gridproof/store"
)

const description = `Query, export, print and merge the puzzles that batch has stored.

All but merge only read, and work while a batch is running.

Examples:

  corpus stats
  corpus list --type nurikabe --sort -score --limit 10
  corpus show --type galaxies --size 10 --seed 7 --answer
  corpus export --format jsonl --split 80,10,10 --out all.jsonl
  corpus book --sample 200 --title "Winter Puzzles" --out book.pdf`

type commands struct {
	DB      string           `default:"corpus.db" placeholder:"FILE" help:"The corpus (${default})."`
	Version kong.VersionFlag `help:"Print the version."`

	Stats   statsCommand   `cmd:"" help:"Count what the corpus holds."`
	List    listCommand    `cmd:"" help:"List puzzles, one a line."`
	Show    showCommand    `cmd:"" help:"Print puzzles and their answers."`
	Export  exportCommand  `cmd:"" help:"Write puzzles as data, pictures or a web page."`
	Book    bookCommand    `cmd:"" help:"Make a print-ready PDF book."`
	Explain explainCommand `cmd:"" help:"Grade a puzzle and show how to solve it."`
	Merge   mergeCommand   `cmd:"" help:"Merge other corpora into this one."`
}

func main() { cli.Main("corpus", description, &commands{}) }

// picking gives a command the shared filters.
type picking struct {
	Filters cli.Filters `embed:"" group:"Filters:"`
}

type records = iter.Seq2[store.Record, error]

// read hands use the puzzles that a query picks. If there are none it says what
// the corpus does hold instead. A damaged row is reported and left out.
func (c *commands) read(ctx context.Context, query store.Query, use func(records) error) error {
	corpus, err := cli.OpenCorpus(c.DB)
	if err != nil {
		return err
	}
	defer corpus.Close()
	status := cli.OK
	next, stop := iter.Pull2(corpus.Select(ctx, query))
	defer stop()
	record, err, more := next()
	if !more {
		return cli.NoticeNoMatch(ctx, corpus)
	}
	failure := use(func(yield func(store.Record, error) bool) {
		for ; more; record, err, more = next() {
			if err == nil {
				err = record.Check()
			}
			if _, damaged := errors.AsType[*store.DamageError](err); damaged {
				cli.Notice("left out: %v", err)
				status = cli.ClaimFailed
			} else if !yield(record, errors.Join(err, ctx.Err())) {
				return
			}
		}
	})
	return status.With(failure)
}

// readInto is read for output that goes to a path. There, finding nothing is an
// error, or what an earlier command left at the path would pass for the result.
func (c *commands) readInto(ctx context.Context, path string, query store.Query, use func(records) error) error {
	used := false
	err := c.read(ctx, query, func(found records) error {
		used = true
		return use(found)
	})
	if err == nil && !used && path != "" {
		return fmt.Errorf("nothing was written to %s", path)
	}
	return err
}

// write sends output to a file, whole or not at all, or without one to standard output.
func (c *commands) write(path string, fill func(io.Writer) error) error {
	if path == "" || path == "-" {
		out := bufio.NewWriter(os.Stdout)
		if err := fill(out); err != nil {
			_ = out.Flush()
			return err
		}
		return out.Flush()
	}
	for _, part := range []string{"", "-wal", "-shm"} {
		if sameFile(path, c.DB+part) {
			return fmt.Errorf("--out %s would overwrite the corpus", path)
		}
	}
	return wholefile.Write(path, fill)
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
