package export

import (
	"strings"
	"testing"

	"github.com/gridproof/gridproof/internal/entry"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
	"github.com/gridproof/gridproof/store"
)

func TestSeedsStayTextInASpreadsheet(t *testing.T) {
	for _, seed := range []string{"7", "0", "123456789012345", "été", "marble", ""} {
		if got := asText(seed); got != seed {
			t.Errorf("%q became %q", seed, got)
		}
	}
	for _, seed := range []string{"=1+1", "+1", "-1", "@A1", "\t=1", " =1", "'", "007", "1e5", "1/2", "Mar-1", "Dec 25", "TRUE", "1234567890123456"} {
		if got := asText(seed); got != "'"+seed {
			t.Errorf("%q became %q", seed, got)
		}
	}
}

func TestTheEmptySeedDiffersFromNoSeed(t *testing.T) {
	var r store.Record
	if got := seedText(r); got != "" {
		t.Errorf("a puzzle without a key has the seed %q", got)
	}
	r.Recipe = "v2"
	if got := seedText(r); got != "'" {
		t.Errorf("the empty seed became %q", got)
	}
}

func TestSplitsKeepTheirShares(t *testing.T) {
	var split Split
	if err := split.UnmarshalText([]byte("70,20,10")); err != nil {
		t.Fatal(err)
	}
	counts := map[string]int{}
	for f := range puzzle.Fingerprint(1000) {
		counts[split.of(f)]++
	}
	if counts["train"] != 700 || counts["validation"] != 200 || counts["test"] != 100 {
		t.Error(counts)
	}
}

func TestFileNamesDifferEvenWhereCaseDoesNot(t *testing.T) {
	seen := map[string]bool{}
	for _, seed := range []string{"a", "A", "a/", "a.", "a-answer", "../a", "", strings.Repeat("a", 300), strings.Repeat("a", 301)} {
		for _, recipe := range []string{"v1", "v1,max-region=5"} {
			name := fileName(store.Key{Series: store.Series{Type: puzzle.Nurikabe, Recipe: recipe}, Seed: seed})
			if seen[name] || len(name) > 100 || strings.ContainsAny(name, "/.A") || strings.HasSuffix(name, "-answer") {
				t.Errorf("seed %q is named %q", seed, name)
			}
			seen[name] = true
		}
	}
}

func TestTheWorkloadFollowsTheOldFields(t *testing.T) {
	p, err := puzzlink.Parse("fillomino/2/1/2g")
	if err != nil {
		t.Fatal(err)
	}
	unknown := store.NewRecord("", "v1", p, puzzle.Solution{2, 2}, puzzle.Grade{Difficulty: puzzle.Easy, Score: 7}, store.Proof{})
	known := unknown
	known.Workload = puzzle.Workload{Steps: 2, Techniques: []string{"a b", "c"}, Effort: 9}
	both := func(yield func(entry.Entry, error) bool) {
		_ = yield(entry.Entry{Record: known}, nil) && yield(entry.Entry{Record: unknown}, nil)
	}

	record := `{"type":"fillomino","width":2,"height":1,"seed":"","recipe":"v1","url":"` + known.URL +
		`","difficulty":"easy","score":7,"clues":1,"fingerprint":"` + known.Fingerprint.String() + `","split":"test","solution":[[2,2]]`
	row := "fillomino,2,1,',v1," + known.URL + ",easy,7,1," + known.Fingerprint.String() + `,"[[2,2]]",test,`
	for name, want := range map[string]string{
		"jsonl": record + `,"step_count":2,"techniques":["a b","c"],"effort":9}` + "\n" + record + "}\n",
		"csv": "type,width,height,seed,recipe,url,difficulty,score,clues,fingerprint,solution,split,step_count,techniques,effort\n" +
			row + "2,a b;c,9\n" + row + ",,\n",
	} {
		var got strings.Builder
		counts, err := Write(t.Context(), &got, name, both, Options{Split: Split{0, 0, 100}})
		if err != nil || got.String() != want || counts != (Counts{Written: 2, WithoutWorkload: 1, Splits: SplitCounts{0, 0, 2}}) {
			t.Errorf("%s: got %+v, %v and\n%swant\n%s", name, counts, err, &got, want)
		}
	}
}
