package kurodoko_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/types/kurodoko"
	"github.com/gridproof/gridproof/internal/types/typetest"
)

func TestType(t *testing.T) { typetest.Run(t, &kurodoko.Type) }
