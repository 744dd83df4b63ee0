package galaxies

import (
	"testing"

	"github.com/gridproof/gridproof/gen/internal/v1/gentest"
	"github.com/gridproof/gridproof/gen/internal/v1/grade/galaxies"
	"github.com/gridproof/gridproof/puzzle"
)

var subject = gentest.Subject{Type: puzzle.Galaxies, Generator: Generator, Grader: galaxies.Grade}

func TestGenerator(t *testing.T) { subject.Run(t) }

func BenchmarkMake(b *testing.B) { subject.Benchmark(b) }
