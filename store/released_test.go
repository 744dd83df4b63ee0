package store_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
	"github.com/gridproof/gridproof/store"
)

// released restores a corpus from the dump that a release left.
func released(t *testing.T, name string) string {
	t.Helper()
	dump, err := os.ReadFile(filepath.Join("testdata", name))
	must(t, err)
	path := filepath.Join(t.TempDir(), "released.db")
	execute(t, path, string(dump))
	return path
}

func everything(t *testing.T, c *store.Corpus) (all []store.Record) {
	t.Helper()
	for r, err := range c.Select(t.Context(), store.Query{WithDuplicates: true}) {
		must(t, err)
		all = append(all, r)
	}
	return all
}

func TestReleasedCorporaOpenWhole(t *testing.T) {
	for _, name := range []string{"v1.sql", "v2.sql", "v3.sql"} {
		path := released(t, name)
		before, _ := os.ReadFile(path)
		c := open(t, path)
		rows := everything(t, c)
		workloads := 0
		for _, r := range rows {
			if r.Workload.Steps > 0 && r.Workload.Effort > 0 && len(r.Workload.Techniques) > 0 {
				workloads++
			}
			if r.Check() != nil || r.Fingerprint != r.Puzzle.Fingerprint() || r.Clues != r.Puzzle.ClueCount() ||
				r.URL != puzzlink.Format(r.Puzzle) {
				t.Errorf("%s: %v reads as %+v", name, r.Key, r)
			}
		}
		dump, _ := os.ReadFile(filepath.Join("testdata", name))
		dumped := func(table string) int { return bytes.Count(dump, []byte("\nINSERT INTO "+table+" ")) }
		if want := bytes.Count(dump, []byte(`,'["`)); workloads != want {
			t.Errorf("%s: %d rows have a workload, want %d", name, workloads, want)
		}
		runs, _ := c.Runs(t.Context())
		rejections, _ := c.RejectionCounts(t.Context(), store.Filter{})
		if len(rows) == 0 || len(rows) != dumped("puzzles") || len(runs) != dumped("runs") || len(rejections) != 1 {
			t.Errorf("%s: %d rows, runs %v, rejections %v", name, len(rows), runs, rejections)
		}
		must(t, c.Close())
		if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
			t.Errorf("%s: reading changed the file", name)
		}
		if w, _ := startRun(t, path); !reflect.DeepEqual(everything(t, &w.Corpus), rows) {
			t.Errorf("%s: a writer changed the rows", name)
		}
	}
}

func TestAMigratedCorpusIsLaidOutAsANewOne(t *testing.T) {
	const layout = `SELECT (SELECT user_version FROM pragma_user_version) || group_concat(item, char(10) ORDER BY item) FROM (
		SELECT s.name || ' ' || concat_ws(' ', c.cid, c.name, c.type, c."notnull", c.hidden) AS item
		FROM sqlite_schema AS s LEFT JOIN pragma_table_xinfo(s.name) AS c WHERE s.name NOT LIKE 'sqlite_%')`
	fresh := queryText(t, write(t, store.Batch{}), layout)
	for _, name := range []string{"v1.sql", "v2.sql", "v3.sql"} {
		path := released(t, name)
		w, _ := startRun(t, path)
		must(t, w.Close())
		if migrated := queryText(t, path, layout); migrated != fresh || !strings.Contains(fresh, "distinct_puzzles 21 effort") {
			t.Errorf("%s becomes\n%s\nwant\n%s", name, migrated, fresh)
		}
	}
}

func TestAReaderFollowsAMigration(t *testing.T) {
	path := released(t, "v1.sql")
	c := open(t, path)
	byTechnique := store.Query{Filter: store.Filter{Techniques: []string{"a"}}}
	if got := seeds(t, c, byTechnique); len(got) != 0 || len(seeds(t, c, store.Query{Order: store.ByEffort, Descending: true})) != 9 {
		t.Errorf("schema 1 gives %v", got)
	}
	_, run := startRun(t, path)
	_, err := run.Commit(t.Context(), store.Batch{Records: []store.Record{worked(record("new", 1, 0, 0), 5, "a")}})
	must(t, err)
	lacking, err := c.RowsWithoutWorkload(t.Context(), byTechnique.Filter)
	if got := seeds(t, c, byTechnique); !slices.Equal(got, []string{"new"}) || lacking != 9 || err != nil {
		t.Errorf("got %v, and %d rows without a workload, %v", got, lacking, err)
	}
}

func TestMergeTakesBothSchemas(t *testing.T) {
	// The first release stored this URL without its closing slash.
	p, err := puzzlink.Parse("fillomino/2/2/1h.")
	must(t, err)
	today := worked(store.NewRecord("wild", "v1", p, puzzle.Solution{1, 3, 3, 3}, puzzle.Grade{Difficulty: puzzle.Easy}, store.Proof{}), 7, "a")
	old, current := released(t, "v1.sql"), write(t, store.Batch{Records: []store.Record{today}})
	execute(t, old, `INSERT INTO puzzles VALUES (10, 'fillomino', 2, 2, 'wild', 'v1', 'easy', 0, 2, `+
		queryText(t, current, "SELECT fingerprint FROM puzzles")+`, 'https://puzz.link/p?fillomino/2/2/1h.', '[[1,3],[3,3]]', 1, 0, 0, 0, 0)`)
	for _, parts := range [][]string{{old, current}, {current, old}} {
		w, err := store.OpenWriter(filepath.Join(t.TempDir(), "all.db"))
		must(t, err)
		for _, part := range parts {
			_, failure := w.Merge(t.Context(), open(t, part), func(err error) { t.Error(err) })
			err = errors.Join(err, failure)
		}
		rows := everything(t, &w.Corpus)
		must(t, errors.Join(err, w.Close()))
		if len(rows) != 10 || !reflect.DeepEqual(rows[0], today) || !strings.HasSuffix(today.URL, "./") {
			t.Errorf("%d rows, the first %+v, want %+v", len(rows), rows[0], today)
		}
	}
}
