package country_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/types/country"
	"github.com/gridproof/gridproof/internal/types/typetest"
)

func TestType(t *testing.T) { typetest.Run(t, &country.Type) }
