package e2e

import (
	"strings"
	"testing"
)

func TestFromABrokenDraftToAPrintedPuzzle(t *testing.T) {
	const page, heading = "docs/setting.md", "## Write the draft"
	w := newWorkspace(t)
	// A draft that is not unique gives exit status 1.
	script := "set +e\n" + strings.Join(w.codeBlocks(page, heading, "sh"), "")
	printed := w.sh(script)
	for _, excerpt := range w.codeBlocks(page, heading, "text") {
		_, rest, found := strings.Cut(printed, excerpt)
		if !found {
			t.Fatalf("the page shows\n%swhich is not in\n%s", excerpt, printed)
		}
		printed = rest
	}
	w.sh("verify final.txt; test -s book.pdf; test $(ls print/*.pdf | wc -l) = 2")
}
