//go:build external

package e2e

import (
	"os"
	"path/filepath"
	"testing"
)

func TestExternalTheTrainingLoop(t *testing.T) {
	w := newWorkspace(t)
	w.sh("batch --type akari,masyu --size 6 --count 2; corpus dataset --out puzzles --format jsonl --split 100,0,0")
	// This model is right about Masyu, and about Akari only in its thoughts.
	const model = `def ask(prompt): return row["answer"] if "Masyu" in prompt else "<think>" + row["answer"]` + "\n"
	loop := w.codeBlocks("docs/benchmarks.md", "## In a training loop", "python")[0]
	w.must(os.WriteFile(filepath.Join(w.dir, "loop.py"), []byte(model+loop), 0o600))
	if got := w.sh("python3 loop.py"); got != "unreadable 0\nunreadable 0\ncorrect 1\ncorrect 1\n" {
		t.Errorf("the loop printed\n%s", got)
	}
}
