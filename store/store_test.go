package store_test

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/store"
)

var series = store.Series{Type: puzzle.Fillomino, Size: puzzle.Size{Width: 4, Height: 4}, Recipe: "v1"}

// record makes a row whose puzzle is told from others by one clue, which
// stands in the given corner.
func record(seed string, clue, corner, score int) store.Record {
	p, _ := puzzle.New(series.Type, series.Size)
	p.Clues[[]int{0, 3, 12, 15}[corner]] = puzzle.Clue(clue)
	grade := puzzle.Grade{Difficulty: puzzle.DifficultyOf(score), Score: score}
	proof := store.Proof{Variables: 5, Clauses: 9, Time: time.Millisecond, Checked: true}
	return store.NewRecord(seed, series.Recipe, p, slices.Repeat(puzzle.Solution{16}, 16), grade, proof)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func startRun(t testing.TB, path string) (*store.Writer, *store.Run) {
	t.Helper()
	w, err := store.OpenWriter(path)
	must(t, err)
	t.Cleanup(func() { _ = w.Close() })
	run, err := w.StartRun(t.Context(), store.Provenance{Command: "test"})
	must(t, err)
	return w, run
}

// write makes a closed corpus of one run.
func write(t *testing.T, b store.Batch) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "a ?#%20 é.db")
	w, run := startRun(t, path)
	_, err := run.Commit(t.Context(), b)
	must(t, errors.Join(err, run.End(t.Context(), store.Finished), w.Close()))
	return path
}

func open(t *testing.T, path string) *store.Corpus {
	t.Helper()
	c, err := store.Open(path)
	must(t, err)
	t.Cleanup(func() { _ = c.Close() })
	return c
}

// plainSQL opens a file as any other program would, by a name that needs no escaping.
func plainSQL(t *testing.T, path string, use func(*sql.DB) error) {
	t.Helper()
	link := filepath.Join(filepath.Dir(path), "plain")
	must(t, os.Symlink(filepath.Base(path), link))
	db, err := sql.Open("sqlite3", link)
	must(t, err)
	must(t, errors.Join(use(db), db.Close(), os.Remove(link)))
}

func execute(t *testing.T, path, statement string) {
	t.Helper()
	plainSQL(t, path, func(db *sql.DB) error {
		_, err := db.Exec(statement)
		return err
	})
}

func queryText(t *testing.T, path, query string) (text string) {
	t.Helper()
	plainSQL(t, path, func(db *sql.DB) error { return db.QueryRow(query).Scan(&text) })
	return text
}

func seeds(t testing.TB, c *store.Corpus, q store.Query) []string {
	t.Helper()
	var found []string
	for r, err := range c.Select(t.Context(), q) {
		must(t, err)
		found = append(found, r.Seed)
	}
	return found
}

func TestRecordsReadBackAndLeaveOneFile(t *testing.T) {
	want := record("'; DROP TABLE puzzles; --\n", 7, 0, 2345)
	path := write(t, store.Batch{Records: []store.Record{want}})
	before, _ := os.ReadFile(path)
	c := open(t, path)
	var got []store.Record
	for r, err := range c.Select(t.Context(), store.Query{Filter: store.Filter{Seeds: []string{want.Seed}}}) {
		must(t, err)
		got = append(got, r)
	}
	must(t, c.Close())
	if !reflect.DeepEqual(got, []store.Record{want}) {
		t.Errorf("read %+v, want %+v", got, want)
	}
	after, _ := os.ReadFile(path)
	if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 || !bytes.Equal(before, after) {
		t.Errorf("reading changed the corpus or left files: %v", files)
	}
}

func TestOtherFilesAreRefusedUntouched(t *testing.T) {
	text := filepath.Join(t.TempDir(), "notes.txt")
	must(t, os.WriteFile(text, []byte("not a database, but long enough to have a header"), 0o600))
	foreign := filepath.Join(t.TempDir(), "other.db")
	execute(t, foreign, "CREATE TABLE puzzles (x)")
	newer := write(t, store.Batch{})
	execute(t, newer, "PRAGMA user_version = 4")
	for path, want := range map[string]error{text: store.ErrNotCorpus, foreign: store.ErrNotCorpus, newer: store.ErrNewerVersion} {
		before, _ := os.ReadFile(path)
		_, readErr := store.Open(path)
		_, writeErr := store.OpenWriter(path)
		if !errors.Is(readErr, want) || !errors.Is(writeErr, want) {
			t.Errorf("%s: got %v and %v, want %v", path, readErr, writeErr, want)
		}
		after, _ := os.ReadFile(path)
		if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 || !bytes.Equal(before, after) {
			t.Errorf("%s was touched: %v", path, files)
		}
	}
}

func TestQueries(t *testing.T) {
	rows := []store.Record{
		record("10", 1, 0, 2100), record("9", 1, 1, 2100), // twins
		record("2", 2, 0, 3000), record("word", 3, 0, 500), record("100", 4, 0, 1500), record("007", 5, 0, 700),
	}
	for name, test := range map[string]struct {
		query store.Query
		want  []string
	}{
		"numbers sort as numbers": {store.Query{}, []string{"007", "word", "2", "9", "100"}},
		"with duplicates":         {store.Query{WithDuplicates: true}, []string{"007", "word", "2", "9", "10", "100"}},
		"twin outside the filter": {store.Query{Filter: store.Filter{SeedNumbers: &store.Range{Min: 10, Max: 100}}}, []string{"10", "100"}},
		"by score":                {store.Query{Order: store.ByScore}, []string{"word", "007", "100", "9", "2"}},
		"by grade":                {store.Query{Order: store.ByGrade, Descending: true, Limit: 4}, []string{"2", "9", "100", "007"}},
		"hardest three":           {store.Query{Order: store.ByScore, Descending: true, Limit: 3}, []string{"2", "9", "100"}},
		"difficulty":              {store.Query{Filter: store.Filter{Difficulties: []puzzle.Difficulty{puzzle.Easy}}, Order: store.ByScore, Limit: 5}, []string{"word", "007"}},
		"score range":             {store.Query{Filter: store.Filter{Score: &store.Range{Min: 700, Max: 1500}}}, []string{"007", "100"}},
		"crossed sizes":           {store.Query{Filter: store.Filter{Sizes: []puzzle.Size{{Width: 4, Height: 5}, {Width: 5, Height: 4}}}}, nil},
		"two sizes":               {store.Query{Filter: store.Filter{Sizes: []puzzle.Size{{Width: 4, Height: 4}, {Width: 5, Height: 6}}}, Limit: 1}, []string{"007"}},
	} {
		for range 2 {
			slices.Reverse(rows)
			if got := seeds(t, open(t, write(t, store.Batch{Records: rows})), test.query); !slices.Equal(got, test.want) {
				t.Errorf("%s: got %v, want %v", name, got, test.want)
			}
		}
	}
}

func TestLimitsAndSamplesAmongManyDuplicates(t *testing.T) {
	var rows []store.Record
	for i := range 3000 {
		rows = append(rows, record(strconv.Itoa(i), 1+i/100, i%4, 0))
	}
	c := open(t, write(t, store.Batch{Records: rows}))
	if got := seeds(t, c, store.Query{Limit: 25}); len(got) != 25 || got[24] != "2400" {
		t.Errorf("first 25: %v", got)
	}
	sample := seeds(t, c, store.Query{Sample: 10})
	if again := seeds(t, c, store.Query{Sample: 10}); len(sample) != 10 || !slices.Equal(sample, again) {
		t.Errorf("samples %v and %v", sample, again)
	}
	if other := seeds(t, c, store.Query{Sample: 10, SampleSeed: "x"}); len(other) != 10 || slices.Equal(sample, other) {
		t.Errorf("samples %v and, with another seed, %v", sample, other)
	}
	if all := seeds(t, c, store.Query{Sample: 31}); len(all) != 30 {
		t.Errorf("a sample larger than the corpus has %d rows", len(all))
	}
	tallies, err := c.Tallies(t.Context(), store.Query{})
	must(t, err)
	want := store.Tally{Type: series.Type, Size: series.Size, Grade: puzzle.Grade{Difficulty: puzzle.Easy}, Clues: 1, Rows: 3000, Duplicates: 2970}
	if !slices.Equal(tallies, []store.Tally{want}) {
		t.Errorf("tallies %+v", tallies)
	}
}

func TestOnlyPuzzlesAndExhaustedSeedsAreFinished(t *testing.T) {
	w, run := startRun(t, filepath.Join(t.TempDir(), "c.db"))
	reject := func(seed string, reason store.Reason) store.Rejection {
		return store.Rejection{Key: store.Key{Series: series, Seed: seed}, Reason: reason}
	}
	_, err := run.Commit(t.Context(), store.Batch{
		Records:    []store.Record{record("1", 1, 0, 0)},
		Rejections: []store.Rejection{reject("2", store.Exhausted), reject("3", store.Timeout), reject("4", store.Disagreement)},
	})
	must(t, err)
	survey, err := w.Survey(t.Context(), series, []string{"1", "2", "3", "4", "5"})
	if err != nil || !slices.Equal(survey.Unfinished, []string{"3", "4", "5"}) || survey.Exhausted != 1 {
		t.Errorf("survey: %v, %v", survey, err)
	}
	_, err = run.Commit(t.Context(), store.Batch{Records: []store.Record{record("3", 2, 0, 0)}, Rejections: []store.Rejection{reject("4", store.Timeout)}})
	must(t, err)
	counts, err := w.RejectionCounts(t.Context(), store.Filter{})
	if err != nil || len(counts) != 2 || counts[0].Reason != store.Disagreement || counts[1].Reason != store.Exhausted {
		t.Errorf("rejections: %v, %v", counts, err)
	}
}

func TestTwoWritersShareAFileAndACensusSeesBoth(t *testing.T) {
	path := filepath.Join(t.TempDir(), "c.db")
	var group errgroup.Group
	var stored [2]int
	for i := range stored {
		group.Go(func() error {
			w, err := store.OpenWriter(path)
			if err != nil {
				return err
			}
			defer w.Close()
			run, err := w.StartRun(t.Context(), store.Provenance{})
			census, count := &store.Census{}, 0
			for seed := 0; err == nil && seed < 20; seed++ {
				var added map[store.Series]int
				added, err = run.Commit(t.Context(), store.Batch{Records: []store.Record{record(strconv.Itoa(seed), 1+seed/2, 0, 0)}})
				if err == nil {
					count, err = w.Count(t.Context(), census)
				}
				stored[i] += added[series]
			}
			if count != 10 {
				t.Errorf("census counts %d, want 10", count)
			}
			return err
		})
	}
	must(t, group.Wait())
	if stored[0]+stored[1] != 20 {
		t.Errorf("stored %v, want 20 in all", stored)
	}
}

func TestAnEndedContextStopsOnlyTheWaitForALock(t *testing.T) {
	path := filepath.Join(t.TempDir(), "c.db")
	_, run := startRun(t, path)
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	other, err := sql.Open("sqlite3", path+"?_txlock=immediate")
	must(t, err)
	defer other.Close()
	lock, err := other.Begin()
	must(t, err)
	batch := store.Batch{Records: []store.Record{record("1", 1, 0, 0)}}
	if _, err := run.Commit(ended, batch); err == nil {
		t.Error("committed through another's lock")
	}
	must(t, lock.Rollback())
	if stored, err := run.Commit(ended, batch); err != nil || stored[series] != 1 {
		t.Errorf("stored %v, %v", stored, err)
	}
}

func TestRecordsThatCouldNotBeReadBackAreRefused(t *testing.T) {
	_, run := startRun(t, filepath.Join(t.TempDir(), "c.db"))
	for name, spoil := range map[string]func(*store.Record){
		"zero":        func(r *store.Record) { *r = store.Record{} },
		"no solution": func(r *store.Record) { r.Solution = nil },
		"no grade":    func(r *store.Record) { r.Grade = puzzle.Grade{} },
		"not NFC":     func(r *store.Record) { r.Seed = "e\u0301" },
	} {
		r := record("1", 1, 0, 0)
		spoil(&r)
		if _, err := run.Commit(t.Context(), store.Batch{Records: []store.Record{r}}); err == nil {
			t.Errorf("%s: stored", name)
		}
	}
}

func TestARunWhoseProcessIsGoneShowsAsKilled(t *testing.T) {
	path := write(t, store.Batch{})
	execute(t, path, "UPDATE runs SET ending = 'running', ended_at = NULL, pid = 2000000000")
	w, _ := startRun(t, path)
	runs, err := w.Runs(t.Context())
	if err != nil || len(runs) != 2 || runs[0].Ending != store.Killed || runs[1].Ending != store.Running {
		t.Errorf("runs: %+v, %v", runs, err)
	}
}

func TestMerge(t *testing.T) {
	timeout := store.Rejection{Key: store.Key{Series: series, Seed: "2"}, Reason: store.Timeout}
	exhausted := store.Rejection{Key: store.Key{Series: series, Seed: "3"}, Reason: store.Exhausted}
	first := open(t, write(t, store.Batch{Records: []store.Record{record("1", 16, 0, 0), record("4", 5, 0, 0)}, Rejections: []store.Rejection{timeout, exhausted}}))
	second := open(t, write(t, store.Batch{Records: []store.Record{record("1", 16, 1, 0), record("2", 16, 0, 0)}}))
	w, err := store.OpenWriter(filepath.Join(t.TempDir(), "all.db"))
	must(t, err)
	defer w.Close()
	var conflicts []string
	for i, want := range []store.Merged{{Added: 1, Damaged: 1}, {Added: 1, Conflicts: 1}, {Present: 1, Damaged: 1}, {Present: 1, Conflicts: 1}} {
		got, err := w.Merge(t.Context(), []*store.Corpus{first, second}[i%2], func(err error) {
			if conflict, ok := errors.AsType[*store.ConflictError](err); ok {
				conflicts = append(conflicts, conflict.Key.Seed+" "+conflict.KeptURL)
			}
		})
		if err != nil || got != want {
			t.Errorf("merge %d: %+v, %v; want %+v", i, got, err, want)
		}
	}
	if kept := "1 " + record("1", 16, 0, 0).URL; !slices.Equal(conflicts, []string{kept, kept}) {
		t.Errorf("conflicts: %v", conflicts)
	}
	runs, _ := w.Runs(t.Context())
	rejections, _ := w.RejectionCounts(t.Context(), store.Filter{})
	problems, err := w.CheckIntegrity(t.Context())
	if err != nil || len(problems) > 0 || len(runs) != 2 || len(rejections) != 1 || rejections[0].Reason != store.Exhausted {
		t.Errorf("after merging: runs %v, rejections %v, problems %v, %v", runs, rejections, problems, err)
	}
}
