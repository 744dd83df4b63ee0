//go:build external

package e2e

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/internal/oracle"
	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

func TestExternalPuzzLinkPlayerAgrees(t *testing.T) {
	w := newWorkspace(t)
	w.sh("batch --type tatamibari,fillomino,galaxies,nurikabe --size 4,10,13x6,5x17 --seeds 1..10")
	if got := w.sh(`corpus export --with-duplicates | node "$ROOT/internal/e2e/testdata/pzpr/check.js"`); got != "160 accepted\n" {
		t.Error(got)
	}
}

// squareSizes holds sizes for the types that cannot have just any.
var squareSizes = map[puzzle.Type]string{puzzle.Sudoku: "4,6,9,16", puzzle.StarBattle: "6,10"}

func TestExternalPuzzLinkPlayerAgreesOnEveryType(t *testing.T) {
	for _, kind := range playersTypes() {
		t.Run(string(kind), func(t *testing.T) {
			w := newWorkspace(t)
			var records []string
			add := func(p puzzle.Puzzle, s puzzle.Solution) {
				line, err := json.Marshal(map[string]any{"type": kind, "url": puzzlink.Format(p), "solution": s.Rows(p.Size)})
				w.must(err)
				records = append(records, string(line))
			}
			for _, board := range oracle.Boards(kind) {
				result, err := prove.Prove(board.Puzzle, prove.Options{})
				w.must(err)
				if result.Verdict == prove.Unique && playerKnows(board.Puzzle, result.Solution) {
					add(board.Puzzle, result.Solution)
				}
			}
			if len(records) < 10 {
				t.Errorf("only %d small boards", len(records))
			}
			if slices.Contains(gen.Types(2), kind) {
				sizes := cmp.Or(squareSizes[kind], "6,10,13x6,5x15")
				w.sh(fmt.Sprintf("batch --type %s --size %s --seeds 1..4", kind, sizes))
				records = slices.AppendSeq(records, strings.FieldsFuncSeq(w.sh("corpus export"), func(r rune) bool { return r == '\n' }))
			}
			w.must(os.WriteFile(filepath.Join(w.dir, "records"), []byte(strings.Join(records, "\n")), 0o600))
			if got := w.sh(`node "$ROOT/internal/e2e/testdata/pzpr/check.js" <records`); got != fmt.Sprintln(len(records), "accepted") {
				t.Error(got)
			}
		})
	}
}

// playerKnows leaves out what pzpr 0.10.1, which is older than the site, cannot
// do: read "@", check a "?" in Tapa or Sudoku, or take an answer without a shaded cell.
// A Sudoku must also have a cell in which to go wrong.
func playerKnows(p puzzle.Puzzle, s puzzle.Solution) bool {
	wildRun := func(clue puzzle.Clue) bool { return strings.Contains(puzzle.RunClues.Text(clue), "?") }
	return playerKeeps(p) && !strings.Contains(puzzlink.Format(p), "@") &&
		(p.Type.ClueKind() != puzzle.RunClues || !slices.ContainsFunc(p.Clues, wildRun)) &&
		(p.Type != puzzle.Sudoku || !slices.Contains(p.Clues, puzzle.Wild) && slices.Contains(p.Clues, puzzle.Blank)) &&
		(p.Type.AnswerKind() != puzzle.ShadingAnswer || slices.Contains(s, 1))
}

func TestExternalTathamsGamesAgree(t *testing.T) {
	w := newWorkspace(t)
	w.sh("batch --type fillomino,galaxies --size 10,12x9 --seeds 1..10")
	for kind, game := range map[string]string{"fillomino": "sgt-filling", "galaxies": "sgt-galaxies"} {
		ids := w.sh(fmt.Sprintf("corpus export --type %s --format tatham | tee ids && %s --print 1x1 <ids >/dev/null", kind, game))
		if strings.Count(ids, "\n") != 20 || w.command("echo 4x4:zzz9y | "+game+" --print 1x1").Run() == nil {
			t.Errorf("%s was given too few IDs, or takes any:\n%s", game, ids)
		}
		if verdicts := w.sh(game + " --generate 25 7x6#1 | verify -"); strings.Count(verdicts, "unique") != 25 {
			t.Errorf("%s:\n%s", game, verdicts)
		}
	}
}

func TestExternalCaDiCaLAcceptsTheCertificates(t *testing.T) {
	w := newWorkspace(t)
	w.sh("batch --seed 1 && verify --db corpus.db --certificates proofs")
	got := w.sh(w.codeBlocks("docs/auditing.md", "## Check a certificate", "sh")[0])
	if got != strings.Repeat("s UNSATISFIABLE\ns SATISFIABLE\n", len(puzzle.Types())) {
		t.Error(got)
	}
}

func TestExternalDocumentedQueriesRunInTheShell(t *testing.T) {
	w := newWorkspace(t)
	w.sh("batch --size 4,10 --seeds 1..60 && batch --type nurikabe --difficulty hard --seeds 1..3")
	w.sh("batch --type nurikabe --size 20 --seed late --timeout 1ns || test $? = 3")
	queries := w.codeBlocks("docs/sql.md", "## Queries", "sql")
	if len(queries) < 12 {
		t.Errorf("only %d queries", len(queries))
	}
	for _, statement := range queries {
		if w.sh("sqlite3 -bail -readonly corpus.db <<'END'\n"+statement+"END") == "" {
			t.Errorf("no rows from %s", statement)
		}
	}
	if viewed := w.sh("sqlite3 corpus.db 'SELECT url FROM distinct_puzzles' | sort"); viewed != w.sh("corpus export --format url | sort") {
		t.Error("the view distinct_puzzles and export differ")
	}
}

func TestExternalShellReadsWhileTwoBatchesWrite(t *testing.T) {
	w := newWorkspace(t)
	w.sh(`batch --size 6 --count 1
		batch --size 6 --seeds 1.. --workers 1 & first=$!
		batch --size 6 --seeds 1.. --workers 1 & second=$!
		trap 'kill $first $second 2>/dev/null || true' EXIT
		until [ "$(sqlite3 -cmd '.timeout 5000' corpus.db 'SELECT count(*) FROM runs WHERE stored + skipped > 0')" = 3 ]; do sleep 0.1; done
		for _ in $(seq 100); do sqlite3 corpus.db 'SELECT count(*) FROM puzzles'; sleep 0.02; done
		verify --db corpus.db --sample 200
		kill $first $second
		wait $first || test $? = 3
		wait $second || test $? = 3`)
	if got := w.query("corpus.db", "SELECT sum(stored) - (SELECT count(*) FROM puzzles) FROM runs"); got != "0" {
		t.Errorf("the runs claim %s rows more than there are", got)
	}
}

func TestExternalGNUParallel(t *testing.T) {
	w := newWorkspace(t)
	w.env = append(w.env, "PARALLEL_HOME="+t.TempDir())
	w.sh(w.codeBlocks("docs/overnight.md", "### GNU parallel", "sh")[0] + "batch --db one.db --seeds 1..200")
	w.sameRows("all.db", "one.db")
}

func TestExternalEachInstallationRunsTheWalkthrough(t *testing.T) {
	for name, install := range map[string]string{
		"clone":   `git clone -q "file://$ROOT" clone && GOBIN=$PWD/installed/bin go install -C clone ./cmd/... && rm -rf clone`,
		"archive": `mkdir installed && tar -C installed --strip-components=1 -xzf "$("$ROOT/scripts/release" .)"`,
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorkspace(t)
			w.sh(install)
			w.env[0] = strings.Replace(w.env[0], bin, w.dir+"/installed/bin", 1)
			w.sh(w.codeBlocks("README.md", "## A walkthrough", "sh")[0])
			w.sh("test -s book.pdf && test -s scores.jsonl")
		})
	}
}
