package nurikabe

import (
	"testing"

	"github.com/gridproof/gridproof/gen/internal/gentest"
	logic "github.com/gridproof/gridproof/internal/grade/nurikabe"
	"github.com/gridproof/gridproof/puzzle"
)

var subject = gentest.Subject{Type: puzzle.Nurikabe, Generator: Generator, Grader: logic.Grade}

func TestGenerator(t *testing.T) { subject.Run(t) }

func BenchmarkMake(b *testing.B) { subject.Benchmark(b) }
