package e2e

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

// TestIndependence guards the product: the two proofs of a puzzle share no
// solving code, and the proof checker shares none with the solver that it checks.
func TestIndependence(t *testing.T) {
	const ours = "github.com/gridproof/gridproof/"
	w := newWorkspace(t)
	for packages, allowed := range map[string]string{
		"./puzzle":             `puzzle`,
		"./encode/...":         `puzzle|encode.*`,
		"./internal/rup":       `internal/rup`,
		"./internal/verifier":  `puzzle|puzzlink|encode.*|internal/(descriptor|verifier|diagnose|prove|rup)|.*gophersat.*`,
		"./proof":              `puzzle|puzzlink|encode.*|proof|internal/(descriptor|verifier|diagnose|prove|rup)|.*gophersat.*`,
		"./internal/logic/...": `puzzle|internal/logic.*`,
		"./internal/types":     `puzzle|internal/(logic.*|construct|types.*)`,
		"./gen":                `puzzle|gen|internal/(lines|logic.*|construct|types.*)`,
		"./internal/score":     `puzzle|puzzlink|internal/(descriptor|score|lines|textgrid|prompt)`,
		"./store":              `puzzle|puzzlink|store|internal/(descriptor|wholefile)`,
	} {
		imports := strings.Fields(w.sh(`go list -C "$ROOT" -deps ` + packages))
		imports = slices.DeleteFunc(imports, func(path string) bool {
			return !strings.HasPrefix(path, ours) && !strings.Contains(path, "gophersat")
		})
		if len(imports) == 0 {
			t.Errorf("%s: nothing listed", packages)
		}
		for _, path := range imports {
			if !regexp.MustCompile("^(" + allowed + ")$").MatchString(strings.TrimPrefix(path, ours)) {
				t.Errorf("%s depends on %s", packages, path)
			}
		}
	}
}
