package typetest

import (
	"testing"

	"github.com/gridproof/gridproof/internal/construct"
)

// CheckLimits tests that some specs at a type's limits give a puzzle, and that others, beyond them, are refused.
func CheckLimits(t *testing.T, kind *construct.Type, within, beyond []construct.Spec) {
	t.Helper()
	for _, spec := range within {
		suite{kind}.sample(t, spec, 1)
	}
	for _, spec := range beyond {
		if kind.Validate(suite{kind}.withDefaults(spec)) == nil {
			t.Errorf("%#v is not refused", spec)
		}
	}
}
