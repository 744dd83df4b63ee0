package export

import (
	"strings"
	"testing"

	"github.com/gridproof/gridproof/puzzle"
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
