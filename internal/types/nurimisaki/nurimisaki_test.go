package nurimisaki_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/types/nurimisaki"
	"github.com/gridproof/gridproof/internal/types/typetest"
)

func TestType(t *testing.T) { typetest.Run(t, &nurimisaki.Type) }
