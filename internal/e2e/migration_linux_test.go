package e2e

import (
	"database/sql"
	"os"
	"path/filepath"
	"testing"
)

// schema1Corpus restores the first release's corpus, with copies of its rows under other seeds.
func (w *workspace) schema1Corpus(file, copies string) {
	w.Helper()
	dump, err := os.ReadFile(filepath.Join(root, "store/testdata/v1.sql"))
	w.must(err)
	w.query(file, string(dump)+`
		WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies LIMIT `+copies+`)
		INSERT INTO puzzles SELECT NULL, type, width, height, n || '/' || seed, recipe, difficulty, score, clues, fingerprint,
			url, solution, run_id, cnf_variables, cnf_clauses, proof_micros, proof_checked FROM copies, puzzles;
		PRAGMA journal_mode = WAL`)
}

const schemaAndColumns = "SELECT user_version || ' ' || (SELECT count(*) FROM pragma_table_xinfo('puzzles')) FROM pragma_user_version"

func TestAKillDuringTheMigrationLosesNothing(t *testing.T) {
	const batch, contents = "batch --type galaxies --size 5 --seed 1", "SELECT count(*) || ' ' || sum(length(url || solution) * id) FROM puzzles WHERE seed <> '1'"
	w := newWorkspace(t)
	w.schema1Corpus("old.db", "2500")
	want := w.query("old.db", contents)
	// A busy machine may let a migration finish before its kill arrives.
	for tries, interrupted := 0, false; !interrupted; tries++ {
		if tries == 10 {
			t.Fatal("no kill came during the migration")
		}
		w.sh("rm -f corpus.db* && cp old.db corpus.db")
		probe, err := sql.Open("sqlite3", filepath.Join(w.dir, "corpus.db?_busy_timeout=0"))
		w.must(err)
		mayWrite := func() bool {
			_, err := probe.Exec("BEGIN IMMEDIATE; ROLLBACK")
			return err == nil
		}
		mayWrite()
		doomed := w.start(batch)
		w.waitUntil("its first transaction begins", func() bool { return !mayWrite() || isGone(doomed.Process.Pid) })
		_ = doomed.Process.Kill()
		_ = doomed.Wait()
		w.must(probe.Close())
		layout := w.query("corpus.db", schemaAndColumns)
		interrupted = layout == "1 19"
		if !interrupted && layout != "3 22" || w.query("corpus.db", contents) != want {
			t.Fatalf("after the kill the schema and columns are %s, and the rows %s, want %s", layout, w.query("corpus.db", contents), want)
		}
	}
	w.sh("corpus list --limit 1 && " + batch)
	for statement, want := range map[string]string{schemaAndColumns: "3 22", contents: want, "SELECT * FROM pragma_integrity_check": "ok"} {
		if got := w.query("corpus.db", statement); got != want {
			t.Errorf("%s: %s, want %s", statement, got, want)
		}
	}
}

func TestAMigrationThatFailsAtItsEndChangesNothing(t *testing.T) {
	w := newWorkspace(t)
	w.schema1Corpus("corpus.db", "1")
	w.query("corpus.db", "ALTER TABLE puzzles ADD COLUMN effort TEXT")
	w.wantExit(w.start("batch --seed 1"), 2)
	if got := w.query("corpus.db", schemaAndColumns); got != "1 20" {
		t.Errorf("the schema and columns are %s", got)
	}
}
