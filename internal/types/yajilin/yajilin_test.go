package yajilin_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/types/typetest"
	"github.com/gridproof/gridproof/internal/types/yajilin"
)

func TestType(t *testing.T) { typetest.Run(t, &yajilin.Type) }
