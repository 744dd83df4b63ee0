package norinori_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/types/norinori"
	"github.com/gridproof/gridproof/internal/types/typetest"
)

func TestType(t *testing.T) { typetest.Run(t, &norinori.Type) }
