package store_test

import (
	"maps"
	"slices"
	"strconv"
	"testing"

	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/store"
)

func worked(r store.Record, effort int, techniques ...string) store.Record {
	r.Workload = puzzle.Workload{Steps: 3, Techniques: techniques, Effort: effort}
	return r
}

func TestChoosingByWorkload(t *testing.T) {
	path := write(t, store.Batch{Records: []store.Record{
		worked(record("1", 1, 0, 0), 30, "cut", "last-cell"), worked(record("2", 2, 0, 0), 10, "cut-off"),
		record("3", 3, 0, 0), worked(record("4", 4, 0, 0), 20, "a<b", "last-cell"),
	}})
	if got := queryText(t, path, "SELECT group_concat(seed) FROM puzzles WHERE coalesce(step_count, techniques, effort) IS NULL"); got != "3" {
		t.Errorf("NULLs in the rows %s", got)
	}
	needing := func(names ...string) store.Query { return store.Query{Filter: store.Filter{Techniques: names}} }
	for _, test := range []struct {
		query store.Query
		want  []string
	}{
		{needing("cut"), []string{"1"}},
		{needing("cut-off", "a<b"), []string{"2", "4"}},
		{needing("cell"), nil},
		{store.Query{Order: store.ByEffort}, []string{"2", "4", "1", "3"}},
		{store.Query{Order: store.ByEffort, Descending: true}, []string{"1", "4", "2", "3"}},
	} {
		if got := seeds(t, open(t, path), test.query); !slices.Equal(got, test.want) {
			t.Errorf("%+v: got %v, want %v", test.query, got, test.want)
		}
	}
}

func TestAVersionStandsForItsRecipes(t *testing.T) {
	var rows []store.Record
	for i, recipe := range []string{"v1", "v2", "v2,difficulty=hard", "v21"} {
		r := record(strconv.Itoa(i), i+1, 0, 0)
		r.Recipe = recipe
		rows = append(rows, r)
	}
	c := open(t, write(t, store.Batch{Records: rows}))
	if got := seeds(t, c, store.Query{Filter: store.Filter{Versions: []int{2}, Recipes: []string{"v1"}}}); !slices.Equal(got, []string{"0", "1", "2"}) {
		t.Errorf("got %v", got)
	}
}

func TestDrawsFromEachGroupHaveNothingInCommon(t *testing.T) {
	// There are 30 easy, 12 medium and 3 hard puzzles. Each also has a twin with
	// a later seed, graded expert, which no draw may take for another puzzle.
	var rows []store.Record
	for i, score := range slices.Concat(slices.Repeat([]int{0}, 30), slices.Repeat([]int{1000}, 12), slices.Repeat([]int{2000}, 3)) {
		rows = append(rows, record(strconv.Itoa(i), i+1, 0, score), record(strconv.Itoa(100+i), i+1, 1, 3000))
	}
	c := open(t, write(t, store.Batch{Records: rows}))
	first := seeds(t, c, store.Query{Each: 8})
	slices.Reverse(rows)
	if again := seeds(t, open(t, write(t, store.Batch{Records: rows})), store.Query{Each: 8}); !slices.Equal(first, again) {
		t.Errorf("drew %v, then %v", first, again)
	}
	if other := seeds(t, c, store.Query{Each: 8, SampleSeed: "x"}); slices.Equal(first, other) {
		t.Errorf("another seed also draws %v", other)
	}
	query := store.Query{Each: 8}
	for _, want := range []map[puzzle.Difficulty]int{
		{puzzle.Easy: 8, puzzle.Medium: 8, puzzle.Hard: 3}, {puzzle.Easy: 8, puzzle.Medium: 4}, {puzzle.Easy: 8}, {puzzle.Easy: 6}, {},
	} {
		got := map[puzzle.Difficulty]int{}
		for r, err := range c.Select(t.Context(), query) {
			must(t, err)
			got[r.Grade.Difficulty]++
			if slices.Contains(query.Exclude, r.Fingerprint) {
				t.Errorf("%v is drawn twice", r.Key)
			}
			query.Exclude = append(query.Exclude, r.Fingerprint)
		}
		if !maps.Equal(got, want) {
			t.Errorf("drew %v, want %v", got, want)
		}
	}
	for want, q := range map[int]store.Query{
		27: {Each: 8, WithDuplicates: true}, 5: {Each: 8, Sample: 5, WithDuplicates: true}, 88: {Exclude: query.Exclude[:1], WithDuplicates: true},
	} {
		if most, err := c.Rows(t.Context(), q); most != want || len(seeds(t, c, q)) != want || err != nil {
			t.Errorf("%+v: %d rows expected, %d found, want %d; %v", q, most, len(seeds(t, c, q)), want, err)
		}
	}
}

func TestEachDrawsWhatASampleOfEachGroupWould(t *testing.T) {
	var rows []store.Record
	for i := range 1000 { // easy, but for a small group of medium ones
		rows = append(rows, record(strconv.Itoa(i), i+1, 0, i/990*1000))
	}
	c := open(t, write(t, store.Batch{Records: rows}))
	var want []string
	for _, d := range puzzle.Difficulties() {
		want = append(want, seeds(t, c, store.Query{Filter: store.Filter{Difficulties: []puzzle.Difficulty{d}}, Sample: 4})...)
	}
	if got := seeds(t, c, store.Query{Each: 4}); len(want) != 8 || !slices.Equal(got, want) {
		t.Errorf("drew %v, want %v", got, want)
	}
}
