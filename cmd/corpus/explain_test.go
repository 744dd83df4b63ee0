package main

import (
	"strings"
	"testing"
	"time"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/internal/audit"
	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/puzzle"
)

func TestTheTimeoutBoundsTheReasoning(t *testing.T) {
	made, err := gen.Generate(gen.Request{Type: puzzle.Tapa, Size: puzzle.Size{Width: 6, Height: 6}})
	if err != nil {
		t.Fatal(err)
	}
	var proved audit.Finding
	proved.Puzzle, proved.Solution, proved.Verdict = made.Puzzle, made.Solution, prove.Unique
	for timeout, ends := range map[time.Duration]bool{0: true, time.Hour: false} {
		var e explainCommand
		e.Timeout = timeout
		x, err := e.explain(t.Context(), proved)
		if err != nil || strings.Contains(x.Reason, "--timeout") != ends || (len(x.Steps) == 0) != ends {
			t.Errorf("within %v: %d steps, %q, %v", timeout, len(x.Steps), x.Reason, err)
		}
	}
}
