package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/types"
	"github.com/gridproof/gridproof/puzzle"
)

// Techniques is the value of --technique.
type Techniques struct{ List[string] }

// UnmarshalText adds to the list.
func (t *Techniques) UnmarshalText(text []byte) error { return t.add(text, nil, parseTechnique) }

// parseTechnique takes a name in any letter case, with hyphens or underscores for its spaces.
func parseTechnique(text string) (string, error) {
	plain := strings.NewReplacer("-", " ", "_", " ").Replace
	var known []string
	for _, kind := range puzzle.Types() {
		for _, technique := range types.Techniques(kind) {
			if strings.EqualFold(plain(technique.Name), plain(strings.TrimSpace(text))) {
				return technique.Name, nil
			}
			known = append(known, technique.Name)
		}
	}
	slices.Sort(known)
	return "", fmt.Errorf("unknown technique %.40q: choose from %s", text, joined(slices.Compact(known)))
}
