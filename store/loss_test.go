package store_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/store"
)

// sound makes rows that a merge takes, with the seeds from 1 on.
func sound(count int) (rows []store.Record) {
	for i := range count {
		rows = append(rows, record(strconv.Itoa(i+1), 16, i%4, 0))
	}
	return rows
}

func TestACommitNoticesThatTheFileIsGone(t *testing.T) {
	other, err := os.ReadFile(write(t, store.Batch{Records: []store.Record{record("other", 1, 0, 0)}}))
	must(t, err)
	for name, test := range map[string]struct {
		spoil func(path string) error
		// left is the suffix of the file that must then hold the seeds.
		left  string
		seeds []string
	}{
		"deleted":     {spoil: os.Remove},
		"emptied":     {spoil: func(path string) error { return os.Truncate(path, 0) }},
		"moved":       {func(path string) error { return os.Rename(path, path+"2") }, "2", []string{"1", "2"}},
		"log deleted": {func(path string) error { return os.Remove(path + "-wal") }, "", []string{"1", "2"}},
		"overwritten": {func(path string) error { return os.WriteFile(path, other, 0o600) }, "", []string{"other"}},
		"replaced": {func(path string) error {
			return errors.Join(os.WriteFile(path+"2", other, 0o600), os.Rename(path+"2", path))
		}, "", []string{"other"}},
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "c.db")
			w, run := startRun(t, path)
			rows := sound(2)
			_, err := run.Commit(t.Context(), store.Batch{Records: rows[:1]})
			must(t, errors.Join(err, test.spoil(path)))
			if _, err := run.Commit(t.Context(), store.Batch{Records: rows[1:]}); err == nil || !strings.Contains(err.Error(), "deleted, moved or replaced") {
				t.Errorf("the commit gave %v", err)
			}
			_ = w.Close()
			if test.seeds == nil {
				return
			}
			c := open(t, path+test.left)
			problems, err := c.CheckIntegrity(t.Context())
			if got := seeds(t, c, store.Query{WithDuplicates: true}); !slices.Equal(got, test.seeds) || len(problems) > 0 || err != nil {
				t.Errorf("the file holds %v, with problems %v, %v", got, problems, err)
			}
		})
	}
}

func TestAMergeSavesAllButTheRowsOfAZeroedPage(t *testing.T) {
	const rows, rejected, pageBytes, tableLeaf = 150, 150, 4096, 0x0d
	batch := store.Batch{Records: sound(rows)}
	for i := range rejected {
		batch.Rejections = append(batch.Rejections, store.Rejection{
			Key: store.Key{Series: series, Seed: fmt.Sprint("r", i)}, Reason: store.Exhausted, Detail: "no puzzle came of it",
		})
	}
	path := write(t, batch)
	whole, err := os.ReadFile(path)
	must(t, err)
	want, withoutRejections := exported(t, path), 0
	for start := 0; start < len(whole); start += pageBytes {
		page, damaged := whole[start:start+pageBytes], slices.Clone(whole)
		clear(damaged[start : start+pageBytes])
		path := filepath.Join(t.TempDir(), "part.db")
		must(t, os.WriteFile(path, damaged, 0o600))
		w, err := store.OpenWriter(path + "-all")
		must(t, err)
		var merged store.Merged
		var told []error
		tell := func(err error) { told = append(told, err) }
		part, unopened := store.Open(path)
		if unopened != nil {
			merged, err = w.Salvage(t.Context(), path, tell)
		} else {
			merged, err = w.Merge(t.Context(), part, tell)
			must(t, part.Close())
		}
		must(t, err)
		counts, err := w.RejectionCounts(t.Context(), store.Filter{})
		problems, _ := w.CheckIntegrity(t.Context())
		must(t, errors.Join(err, w.Close()))
		lost, lostRejections := bytes.Count(page, []byte("https://")), 0
		if page[0] != tableLeaf { // an inner page may keep the text of rows that have moved
			lost = 0
		}
		if len(counts) == 0 {
			withoutRejections++
		} else {
			lostRejections = rejected - counts[0].Seeds
		}
		if merged != (store.Merged{Added: rows - lost, Damaged: lost}) || len(told) < lost+min(lostRejections, 1) ||
			lostRejections > bytes.Count(page, []byte("no puzzle came")) || len(problems) > 0 {
			t.Errorf("page at %d, with %d rows: %+v, %d rejections lost, told %v, problems %v", start, lost, merged, lostRejections, told, problems)
		}
		if lost == 0 && !reflect.DeepEqual(exported(t, path+"-all"), want) {
			t.Errorf("page at %d: the merged rows differ", start)
		}
	}
	// Only the schema's pages, and the root of their table, take all the rejections with them.
	if withoutRejections > 5 {
		t.Errorf("%d pages lose every rejection", withoutRejections)
	}
}

func exported(t *testing.T, path string) (all []store.Record) {
	t.Helper()
	for r, err := range open(t, path).Select(t.Context(), store.Query{WithDuplicates: true}) {
		must(t, err)
		all = append(all, r)
	}
	return all
}

func TestALogOutlivesItsCorpus(t *testing.T) {
	live := filepath.Join(t.TempDir(), "live.db")
	_, run := startRun(t, live)
	_, err := run.Commit(t.Context(), store.Batch{Records: sound(3)})
	must(t, err)
	log, err := os.ReadFile(live + "-wal")
	must(t, err)
	for name, content := range map[string][]byte{"empty": {}, "one byte": {'S'}, "missing": nil} {
		path := filepath.Join(t.TempDir(), "c.db")
		must(t, os.WriteFile(path+"-wal", log, 0o600))
		if content != nil {
			must(t, os.WriteFile(path, content, 0o600))
		}
		_, readErr := store.Open(path)
		_, writeErr := store.OpenWriter(path)
		after, _ := os.ReadFile(path + "-wal")
		if readErr == nil || writeErr == nil || !strings.Contains(readErr.Error(), "c.db-wal") || !bytes.Equal(log, after) {
			t.Errorf("%s: got %v and %v, and %d bytes of %d are left", name, readErr, writeErr, len(after), len(log))
		}
	}
}
