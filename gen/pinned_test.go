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
	puzzles, workloads := readPins(t, "testdata/pinned-v2.txt"), readPins(t, "testdata/pinned-workloads.txt")
	for _, kind := range gen.Types(2) {
		t.Run(string(kind), func(t *testing.T) {
			t.Parallel()
			checked := 0
			for pin, want := range puzzles {
				if pin.request.Type != kind {
					continue
				}
				checked++
				gotPuzzles, gotWorkloads := pin.digests()
				if gotPuzzles != want {
					t.Errorf("puzzles: %v %s, pinned as %q", pin, gotPuzzles, want)
				}
				if gotWorkloads != workloads[pin] {
					t.Errorf("workloads: %v %s, pinned as %q", pin, gotWorkloads, workloads[pin])
				}
			}
			if checked == 0 {
				t.Error("no pins")
			}
		})
	}
}

// pin stands for the first few seeds of a request.
type pin struct {
	request gen.Request
	seeds   int
}

func (p pin) String() string {
	return fmt.Sprint(p.request.Type, " ", p.request.Size, p.request.Recipe, p.seeds)
}

// readPins returns the digest of each pin in a file.
func readPins(t *testing.T, file string) map[pin]string {
	t.Helper()
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	digests := map[pin]string{}
	for line := range strings.Lines(string(text)) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		var p pin
		var recipe, digest string
		r := &p.request
		_, err := fmt.Sscanf(line, "%s %dx%d %s %d %s", &r.Type, &r.Size.Width, &r.Size.Height, &recipe, &p.seeds, &digest)
		if err == nil {
			r.Recipe, err = gen.ParseRecipe(recipe)
		}
		if err != nil {
			t.Fatal(line, err)
		}
		digests[p] = digest
	}
	return digests
}

// digests hashes the outcomes of the seeds "0", which stands for some text, "1", "2" and so on.
func (p pin) digests() (puzzles, workloads string) {
	puzzleHash, workloadHash := sha256.New(), sha256.New()
	for seed := range p.seeds {
		p.request.Seed = fmt.Sprint(seed)
		if seed == 0 {
			p.request.Seed = "ge\u0301ne\u0301rateur 🧩"
		}
		made, err := gen.Generate(p.request)
		if err != nil {
			fmt.Fprintln(puzzleHash, "no puzzle")
			continue
		}
		fmt.Fprintln(puzzleHash, puzzlink.Format(made.Puzzle), made.Solution, made.Grade)
		fmt.Fprintln(workloadHash, made.Workload.Steps, made.Workload.Effort, made.Workload.Techniques)
	}
	return fmt.Sprintf("%.8x", puzzleHash.Sum(nil)), fmt.Sprintf("%.8x", workloadHash.Sum(nil))
}
