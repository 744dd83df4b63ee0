package e2e

import (
	"strings"
	"testing"

	"github.com/gridproof/gridproof/gen"
)

func TestFromNothingToAScore(t *testing.T) {
	w := newWorkspace(t)
	commands := w.codeBlocks("docs/benchmarks.md", "## From nothing to a score", "sh")[0]
	w.sh(commands)
	scores, rows := w.sh("cat scores.jsonl"), w.sh("cat puzzles/test.jsonl")
	if n := strings.Count(rows, "\n"); strings.Count(commands, "\n") != 3 || n == 0 || strings.Count(scores, `"status":"correct"`) != n {
		t.Errorf("%d rows scored\n%s", n, scores)
	}

	summary := w.sh("cat puzzles/*.jsonl | corpus score 2>&1 >/dev/null")
	for _, kind := range gen.Types(2) {
		_, line, _ := strings.Cut(summary, "\n"+string(kind)+" ")
		if line, _, _ = strings.Cut(line, "\n"); strings.Count(line, "100.0%") != 2 {
			t.Errorf("%s is missing or not all correct in\n%s", kind, summary)
		}
	}
	w.sh("cd puzzles\n" + w.cardCommands("puzzles"))
}

// cardCommands returns the commands with which a dataset's card says to audit it.
func (w *workspace) cardCommands(dir string) string {
	w.Helper()
	_, rest, _ := strings.Cut(w.sh("cat "+dir+"/README.md"), "```sh\n")
	commands, _, _ := strings.Cut(rest, "```")
	if !strings.Contains(commands, "verify") {
		w.Fatalf("the card's commands are %q", commands)
	}
	return commands
}
