package lits_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/types/lits"
	"github.com/gridproof/gridproof/internal/types/typetest"
)

func TestType(t *testing.T) { typetest.Run(t, &lits.Type) }
