package store_test

import (
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/store"
)

func TestTimesAddUpInAnySchemaAndMergeOnce(t *testing.T) {
	for _, name := range []string{"v1.sql", "v2.sql"} {
		path := released(t, name)
		if times, err := open(t, path).KindTimes(t.Context(), store.Filter{}); len(times) > 0 || err != nil {
			t.Errorf("%s has times %v, %v", name, times, err)
		}
		w, run := startRun(t, path)
		all, _ := startRun(t, filepath.Join(t.TempDir(), "all.db"))
		for _, r := range sound(2) {
			_, err := run.Commit(t.Context(), store.Batch{
				Records:    []store.Record{r},
				Rejections: []store.Rejection{{Key: store.Key{Series: series, Seed: "r" + r.Seed}, Reason: store.Exhausted}},
				Times:      map[store.Series]store.WorkTime{series: {Generating: 3 * time.Second, Proving: time.Millisecond}},
			})
			must(t, err)
			_, err = all.Merge(t.Context(), &w.Corpus, func(err error) { t.Error(err) })
			must(t, err)
		}
		for _, c := range []*store.Corpus{&w.Corpus, &all.Corpus} {
			runs, err := c.Runs(t.Context())
			must(t, err)
			times, err := c.KindTimes(t.Context(), store.Filter{Types: []puzzle.Type{series.Type}})
			must(t, err)
			want := store.KindTime{
				RunID: runs[slices.IndexFunc(runs, func(r store.PastRun) bool { return r.Command == "test" && r.Stored == 2 })].ID, Series: series,
				Stored: 2, Rejected: 2, WorkTime: store.WorkTime{Generating: 6 * time.Second, Proving: 2 * time.Millisecond},
			}
			if !slices.Equal(times, []store.KindTime{want}) {
				t.Errorf("%s: got %+v, want %+v", name, times, want)
			}
		}
	}
}
