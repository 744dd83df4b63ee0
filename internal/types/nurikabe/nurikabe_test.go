package nurikabe_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/types/nurikabe"
	"github.com/gridproof/gridproof/internal/types/typetest"
)

func TestType(t *testing.T) { typetest.Run(t, &nurikabe.Type) }
