package encode

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

var repin = flag.Bool("repin", false, "pin the formulas of a new Version, or of new URLs")

// A certificate is checked by deriving its clauses again, so one Version must
// always give the same. Each version has its own file of pins. To start one, copy
// just the URLs from the last and run go test -run Pinned -repin.
func TestFormulasArePinnedToTheVersion(t *testing.T) {
	path := "testdata/pins-" + Version + ".txt"
	pins, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var repinned []byte
	pinnedTypes := map[puzzle.Type]bool{}
	for line := range strings.Lines(string(pins)) {
		url, want, _ := strings.Cut(strings.TrimSpace(line), " ")
		p, err := puzzlink.Parse(url)
		if err != nil {
			t.Fatal(err)
		}
		e := encoded(t, p)
		searchIn(t, e, everything, 2) // so that its cuts and blocking clause are pinned too
		got := fmt.Sprintf("%.8x", sha256.Sum256(e.AppendDIMACS(nil)))
		if got != want && (want != "" || !*repin) {
			t.Errorf("the formula of %s has changed, which takes a new Version", url)
		}
		repinned, pinnedTypes[p.Type] = fmt.Appendln(repinned, url, got), true
	}
	if len(pinnedTypes) < len(puzzle.Types()) {
		t.Errorf("only %d types are pinned", len(pinnedTypes))
	}
	if *repin && !t.Failed() {
		if err := os.WriteFile(path, repinned, 0o644); err != nil {
			t.Fatal(err)
		}
	}
}
