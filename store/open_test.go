package store

import (
	"strings"
	"testing"
)

func TestAFileURIHasNoHost(t *testing.T) {
	for path, want := range map[string]string{
		"/data/a?b.db":        "file:///data/a%3Fb.db?",
		"C:/data/c.db":        "file:///C:/data/c.db?",
		"//server/share/c.db": "file:////server/share/c.db?",
	} {
		if got := fileURI(path, "mode=ro"); !strings.HasPrefix(got, want) {
			t.Errorf("%s gives %s, want %s…", path, got, want)
		}
	}
}
