package galaxies_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/types/galaxies"
	"github.com/gridproof/gridproof/internal/types/typetest"
)

func TestType(t *testing.T) { typetest.Run(t, &galaxies.Type) }
