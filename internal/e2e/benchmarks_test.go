package e2e

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/puzzle"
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
	for _, kind := range puzzle.Types() {
		_, line, _ := strings.Cut(summary, "\n"+string(kind)+" ")
		line, _, _ = strings.Cut(line, "\n")
		if strings.Count(line, "100.0%") != 2 {
			t.Errorf("%s is missing or not all correct in\n%s", kind, summary)
		}
	}
	w.sh(`grep -q '"share_correct": 1,' summary.json`)
	w.sh("cd puzzles\n" + w.cardCommands("puzzles"))
}

func TestADatasetsAnswersAreCorrectInProseAndNotWithACellChanged(t *testing.T) {
	w := newWorkspace(t)
	w.sh("batch --size 6 --seeds 1..2; corpus dataset --out set --format jsonl --steps --split 100,0,0; verify set/train.jsonl")
	var replies []byte
	var want []bool
	kinds := map[puzzle.Type]bool{}
	for line := range strings.Lines(w.sh("cat set/train.jsonl")) {
		var row struct {
			Type                       puzzle.Type
			URL, Board, Prompt, Answer string
		}
		w.must(json.Unmarshal([]byte(line), &row))
		kinds[row.Type] = true
		first, rest, _ := strings.Cut(row.Answer, " ")
		value, _ := strconv.Atoi(first)
		changed := strconv.Itoa(value^1) + " " + rest
		if first == "┌" || first == "." || first == "#" { // a piece of a loop
			changed = "─ " + rest
		}
		if row.Type.Labelled() { // the first cell joins the region of the last
			changed = rest[strings.LastIndex(rest, " ")+1:] + " " + rest
		}
		inProse := func(answer string) string {
			return "The board is\n" + row.Board + "After some thought:\n```\n" + answer + "\n```\nThat obeys every rule."
		}
		for reply, correct := range map[string]bool{row.Answer: true, inProse(row.Answer): true, changed: false, inProse(changed): false, row.Prompt: false} {
			record, _ := json.Marshal(map[string]string{"url": row.URL, "answer": reply})
			replies, want = append(append(replies, record...), '\n'), append(want, correct)
		}
	}
	w.must(os.WriteFile(filepath.Join(w.dir, "replies.jsonl"), replies, 0o600))
	results := w.jsonRows("corpus score replies.jsonl")
	if len(kinds) != len(puzzle.Types()) || len(results) != len(want) {
		t.Fatalf("%d types, and %d results for %d replies", len(kinds), len(results), len(want))
	}
	for i, result := range results {
		if (result["status"] == "correct") != want[i] {
			t.Errorf("reply %d: %v", i+1, result)
		}
	}
}

func (w *workspace) jsonRows(script string) (rows []map[string]any) {
	w.Helper()
	for line := range strings.Lines(w.sh(script)) {
		var row map[string]any
		w.must(json.Unmarshal([]byte(line), &row))
		rows = append(rows, row)
	}
	return rows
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
