package gen_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/puzzlink"
)

// TestPinnedPuzzles holds the generators to their promise. If it fails, the
// change belongs in a new generator version: see docs/compatibility.md.
func TestPinnedPuzzles(t *testing.T) {
	for version, file := range map[int]string{1: "testdata/pinned.txt", 2: "testdata/pinned-v2.txt"} {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, kind := range gen.Types(version) {
			t.Run(fmt.Sprintf("%s v%d", kind, version), func(t *testing.T) {
				t.Parallel()
				pins := 0
				for line := range strings.Lines(string(text)) {
					if strings.HasPrefix(line, string(kind)+" ") {
						checkPin(t, line)
						pins++
					}
				}
				if pins == 0 {
					t.Error("no pins in", file)
				}
			})
		}
	}
}

func checkPin(t *testing.T, line string) {
	var r gen.Request
	var recipe, want string
	var seeds int
	_, err := fmt.Sscanf(line, "%s %dx%d %s %d %s", &r.Type, &r.Size.Width, &r.Size.Height, &recipe, &seeds, &want)
	if err == nil {
		r.Recipe, err = gen.ParseRecipe(recipe)
	}
	if err != nil {
		t.Fatal(line, err)
	}
	if got := digest(r, seeds); got != want {
		t.Errorf("%s %v %s %d %s, pinned as %s", r.Type, r.Size, recipe, seeds, got, want)
	}
}

// digest hashes the outcomes of the seeds "0", which stands for some text, "1", "2" and so on.
func digest(r gen.Request, seeds int) string {
	hash := sha256.New()
	for seed := range seeds {
		r.Seed = fmt.Sprint(seed)
		if seed == 0 {
			r.Seed = "ge\u0301ne\u0301rateur 🧩"
		}
		if made, err := gen.Generate(r); err != nil {
			fmt.Fprintln(hash, "no puzzle")
		} else {
			fmt.Fprintln(hash, puzzlink.Format(made.Puzzle), made.Solution, made.Grade)
		}
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}
