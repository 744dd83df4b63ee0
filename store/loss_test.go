package store_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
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
