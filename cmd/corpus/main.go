// Corpus queries, exports, prints and merges the puzzles that batch has stored.
package main

import (
	"bufio"
	"cmp"
	"io"
	"os"

	"github.com/alecthomas/kong"

	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/internal/wholefile"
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
	Dataset datasetCommand `cmd:"" help:"Package puzzles as a benchmark for language models."`
	Score   scoreCommand   `cmd:"" help:"Judge a model's answers by the rules."`
	Merge   mergeCommand   `cmd:"" help:"Merge other corpora into this one."`
}

func main() { cli.Main("corpus", description, &commands{}) }

// write sends output to a file, whole or not at all, or without one to standard output.
func (c *commands) write(path string, fill func(io.Writer) error) error {
	if !isStandardOutput(path) {
		return wholefile.Write(path, fill, c.DB)
	}
	out := bufio.NewWriter(os.Stdout)
	err := fill(out)
	return cmp.Or(err, out.Flush())
}

func isStandardOutput(path string) bool { return path == "" || path == "-" }

// checkOutput refuses a path that may not be written, before the work is done.
func checkOutput(path string, inputs ...string) error {
	if isStandardOutput(path) {
		return nil
	}
	return wholefile.Check(path, inputs...)
}
