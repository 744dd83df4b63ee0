//go:build external

package e2e

import (
	"fmt"
	"strings"
	"testing"
)

func TestExternalPuzzLinkPlayerAgrees(t *testing.T) {
	w := newWorkspace(t)
	w.sh("batch --size 4,10,13x6,5x17 --seeds 1..10")
	if got := w.sh(`corpus export --with-duplicates | node "$ROOT/internal/e2e/testdata/pzpr/check.js"`); got != "160 accepted\n" {
		t.Error(got)
	}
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
	w.sh("batch --size 10 --seeds 1..5 && verify --db corpus.db --certificates proofs")
	got := w.sh(w.codeBlocks("docs/auditing.md", "## Check a certificate", "sh")[0])
	if got != strings.Repeat("s UNSATISFIABLE\ns SATISFIABLE\n", 20) {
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

func TestExternalInstallations(t *testing.T) {
	for name, install := range map[string]string{
		"clone":   `git clone -q "file://$ROOT" clone && GOBIN=$PWD/installed/bin go install -C clone ./cmd/... && rm -rf clone`,
		"archive": `mkdir installed && tar -C installed --strip-components=1 -xzf "$("$ROOT/scripts/release" .)"`,
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorkspace(t)
			w.sh(install)
			w.env[0] = strings.Replace(w.env[0], bin, w.dir+"/installed/bin", 1)
			w.walkThrough()
		})
	}
}
