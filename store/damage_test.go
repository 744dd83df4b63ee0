package store_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/store"
)

const (
	pageBytes = 4096
	// The first byte of a page that holds a table's rows, or an index's entries.
	tableLeaf, indexLeaf = 0x0d, 0x0a
	// cellPointers is where such a page lists the places of its cells, in two bytes each.
	cellPointers = 8
)

// mergeResult is what came of merging one part into a new corpus.
type mergeResult struct {
	store.Merged
	rows       []store.Record
	rejections int
	told       []error
}

func mergeFile(t *testing.T, content []byte) mergeResult {
	t.Helper()
	path := filepath.Join(t.TempDir(), "part.db")
	must(t, os.WriteFile(path, content, 0o600))
	return mergePart(t, path)
}

func mergePart(t *testing.T, path string) (r mergeResult) {
	t.Helper()
	w, err := store.OpenWriter(path + "-all")
	must(t, err)
	defer w.Close()
	r.Merged, err = w.Salvage(t.Context(), path, func(err error) { r.told = append(r.told, err) })
	must(t, err)
	r.rows = everything(t, &w.Corpus)
	counts, err := w.RejectionCounts(t.Context(), store.Filter{})
	must(t, err)
	for _, count := range counts {
		r.rejections += count.Seeds
	}
	if problems, err := w.CheckIntegrity(t.Context()); err != nil || len(problems) > 0 {
		t.Errorf("the merged corpus has problems %v, %v", problems, err)
	}
	return r
}

// accountsFor fails unless each row was either taken unaltered or named as damaged.
func (r mergeResult) accountsFor(t *testing.T, name string, rows []store.Record) {
	t.Helper()
	taken := 0
	for _, want := range rows {
		isNamed := func(err error) bool {
			damage, ok := errors.AsType[*store.DamageError](err)
			return ok && damage.Key == want.Key
		}
		if slices.ContainsFunc(r.rows, func(got store.Record) bool { return got.Seed == want.Seed && reflect.DeepEqual(got, want) }) {
			taken++
		} else if !slices.ContainsFunc(r.told, isNamed) {
			t.Fatalf("%s: %v is neither taken nor named; told %v", name, want.Key, r.told)
		}
	}
	if taken != len(r.rows) || r.Merged != (store.Merged{Added: taken, Damaged: len(rows) - taken}) {
		t.Errorf("%s: %d rows are unaltered of %d, and the counts are %+v", name, taken, len(r.rows), r.Merged)
	}
}

func TestAMergeNamesTheRowsOfAZeroedPage(t *testing.T) {
	const rejected = 150
	batch := store.Batch{Records: sound(100)}
	for i := range rejected {
		batch.Rejections = append(batch.Rejections, store.Rejection{
			Key: store.Key{Series: series, Seed: fmt.Sprint("r", i)}, Reason: store.Exhausted, Detail: "no puzzle came of it",
		})
	}
	whole, err := os.ReadFile(write(t, batch))
	must(t, err)
	withoutPuzzles := 0
	for start := 0; start < len(whole); start += pageBytes {
		name, page, damaged := fmt.Sprint("page at ", start), whole[start:start+pageBytes], slices.Clone(whole)
		clear(damaged[start : start+pageBytes])
		got := mergeFile(t, damaged)
		if !slices.ContainsFunc(got.told, store.IsCorrupt) {
			t.Errorf("%s: told only %v", name, got.told)
		}
		if got.Merged == (store.Merged{}) {
			withoutPuzzles++
			continue
		}
		got.accountsFor(t, name, batch.Records)
		if lost := bytes.Count(page, []byte("https://")); page[0] == tableLeaf && got.Damaged != lost {
			t.Errorf("%s: %d rows are lost, and it held %d", name, got.Damaged, lost)
		}
		if held := bytes.Count(page, []byte("no puzzle came")); page[0] == indexLeaf && held > 0 && got.rejections < rejected-held-2 {
			t.Errorf("%s: %d rejections are left, and it held %d", name, got.rejections, held)
		}
	}
	if withoutPuzzles > 5 {
		t.Errorf("%d pages, more than the schema has, leave nothing to read", withoutPuzzles)
	}
}

func TestAMergeNoticesAWrongCellPointer(t *testing.T) {
	rows := sound(100)
	whole, err := os.ReadFile(write(t, store.Batch{Records: rows}))
	must(t, err)
	tried := 0
	for start := pageBytes; start < len(whole); start += pageBytes {
		page := whole[start : start+pageBytes]
		ofPuzzles := page[0] == tableLeaf && bytes.Contains(page, []byte("https://"))
		if !ofPuzzles && (page[0] != indexLeaf || page[4] < 9) {
			continue
		}
		for _, copied := range []int{0, 4} {
			damaged := slices.Clone(whole)
			copy(damaged[start+cellPointers+2*2:][:2], page[cellPointers+2*copied:])
			name, got := fmt.Sprintf("page at %d, pointer %d", start, copied), mergeFile(t, damaged)
			got.accountsFor(t, name, rows)
			if !slices.ContainsFunc(got.told, store.IsCorrupt) || (got.Damaged == 1) != ofPuzzles || got.Damaged > 1 {
				t.Errorf("%s: %+v, told %v", name, got.Merged, got.told)
			}
			tried++
		}
	}
	if tried < 10 {
		t.Errorf("only %d pointers were tried", tried)
	}
}

func TestAMergeRefusesARowWithAnAlteredByte(t *testing.T) {
	rows := append(sound(5), record("winter", 16, 0, 0x0303))
	whole, err := os.ReadFile(write(t, store.Batch{Records: rows}))
	must(t, err)
	const inTable = "winterv1easy\x03\x03"
	for _, altered := range []string{"wintarv1easy\x03\x03", "winterv2easy\x03\x03", "winterv1easy\x03\x04"} {
		beforeSolutions, _, _ := bytes.Cut(whole, []byte("[[16"))
		at := bytes.LastIndex(beforeSolutions, []byte(inTable))
		damaged := slices.Clone(whole)
		copy(damaged[at:], altered)
		got := mergeFile(t, damaged)
		got.accountsFor(t, altered, rows)
		if got.Damaged != 1 {
			t.Errorf("%q: %+v", altered, got.Merged)
		}
	}
}

func TestAMergeRefusesARowThatContradictsItself(t *testing.T) {
	rows := sound(3)
	for _, change := range []string{
		"clues = 2", "fingerprint = fingerprint + 1", "score = 1500", "difficulty = 'hard'", "proof_checked = 7",
		"url = replace(url, 'https', 'http')", "url = 'https://puzz.link/p?fillomino/4/4/v'", "solution = replace(solution, '[16,', '[1,')",
	} {
		path := write(t, store.Batch{Records: rows})
		execute(t, path, "UPDATE puzzles SET "+change+" WHERE seed = '2'")
		got := mergePart(t, path)
		got.accountsFor(t, change, rows)
		if got.Damaged != 1 {
			t.Errorf("%s: %+v", change, got.Merged)
		}
	}
}

func TestAMergeKeepsRowsWhoseRunIsMissing(t *testing.T) {
	rows := sound(3)
	path := write(t, store.Batch{Records: rows})
	execute(t, path, "DELETE FROM runs")
	got := mergePart(t, path)
	got.accountsFor(t, "no runs", rows)
	if got.Added != 3 || !strings.Contains(fmt.Sprint(got.told), "unknown origin") {
		t.Errorf("%+v, told %v", got.Merged, got.told)
	}
}

func TestAMergeTakesRecoveredRows(t *testing.T) {
	rows := append(sound(3), worked(record("4", 16, 0, 0), 5, "a"))
	path := write(t, store.Batch{Records: rows})
	// As .recover writes them. The first row is of schema 1, and the second has lost its URL.
	execute(t, path, `CREATE TABLE lost_and_found (nfield, id, c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, c10, c11, c12, c13, c14, c15, c16, c17, c18, c19, c20);
		INSERT INTO lost_and_found SELECT iif(id = 1, 18, 21), id, NULL, type, width, height, seed, recipe, seed_number, difficulty, score, clues, fingerprint,
			iif(id = 2, NULL, url), solution, run_id, cnf_variables, cnf_clauses, proof_micros, proof_checked, step_count, techniques, effort FROM puzzles;
		INSERT INTO lost_and_found SELECT 15, id, *, NULL, NULL, NULL, NULL, NULL, NULL FROM runs;
		PRAGMA writable_schema = ON; DELETE FROM sqlite_schema WHERE name <> 'lost_and_found'; PRAGMA application_id = 0`)
	got := mergePart(t, path)
	got.accountsFor(t, "recovered", rows)
	if got.Added != 3 || len(got.told) != 1 {
		t.Errorf("%+v, told %v", got.Merged, got.told)
	}
}

func TestAMergeOfRandomDamageLosesOrAltersNoPuzzleInSilence(t *testing.T) {
	rows := sound(40)
	whole, err := os.ReadFile(write(t, store.Batch{Records: rows}))
	must(t, err)
	random := rand.New(rand.NewPCG(1, 2))
	for trials := 0; trials < 40; {
		at := pageBytes + random.IntN(len(whole)-pageBytes)
		if random.IntN(2) == 0 {
			at = at/pageBytes*pageBytes + random.IntN(40) // in a page's header or first pointers
		}
		if whole[at] == 0 {
			continue
		}
		trials++
		damaged := slices.Clone(whole)
		damaged[at] ^= 1 << random.IntN(8)
		got := mergeFile(t, damaged)
		for _, r := range got.rows {
			if !slices.ContainsFunc(rows, func(want store.Record) bool { return r.Key == want.Key && r.URL == want.URL && r.Grade == want.Grade }) {
				t.Errorf("byte %d: took %+v", at, r)
			}
		}
		if len(got.rows) < len(rows) && len(got.told) == 0 {
			t.Errorf("byte %d: took %d rows without a word", at, len(got.rows))
		}
	}
}
