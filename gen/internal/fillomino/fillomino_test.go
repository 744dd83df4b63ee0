package fillomino

import (
	"testing"

	"github.com/gridproof/gridproof/gen/internal/gentest"
	logic "github.com/gridproof/gridproof/internal/grade/fillomino"
	"github.com/gridproof/gridproof/puzzle"
)

var subject = gentest.Subject{Type: puzzle.Fillomino, Generator: Generator, Grader: logic.Grade}

func TestSuite(t *testing.T) { subject.Run(t) }

func BenchmarkMake(b *testing.B) { subject.Benchmark(b) }
