package tatamibari_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/types/tatamibari"
	"github.com/gridproof/gridproof/internal/types/typetest"
)

func TestType(t *testing.T) { typetest.Run(t, &tatamibari.Type) }
