package tatamibari

import (
	"testing"

	"github.com/gridproof/gridproof/gen/internal/v1/gentest"
	"github.com/gridproof/gridproof/gen/internal/v1/grade/tatamibari"
	"github.com/gridproof/gridproof/puzzle"
)

var subject = gentest.Subject{Type: puzzle.Tatamibari, Generator: Generator, Grader: tatamibari.Grade}

func TestGenerator(t *testing.T) { subject.Run(t) }

func BenchmarkMake(b *testing.B) { subject.Benchmark(b) }
