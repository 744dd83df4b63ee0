package sudoku_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/types/sudoku"
	"github.com/gridproof/gridproof/internal/types/typetest"
)

func TestType(t *testing.T) { typetest.Run(t, &sudoku.Type) }
