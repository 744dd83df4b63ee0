package tapa_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/types/tapa"
	"github.com/gridproof/gridproof/internal/types/typetest"
)

func TestType(t *testing.T) { typetest.Run(t, &tapa.Type) }
