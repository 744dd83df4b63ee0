package fillomino_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/types/fillomino"
	"github.com/gridproof/gridproof/internal/types/typetest"
)

func TestType(t *testing.T) { typetest.Run(t, &fillomino.Type) }
