package akari_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/types/akari"
	"github.com/gridproof/gridproof/internal/types/typetest"
)

func TestType(t *testing.T) { typetest.Run(t, &akari.Type) }
