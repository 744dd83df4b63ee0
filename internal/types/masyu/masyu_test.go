package masyu_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/types/masyu"
	"github.com/gridproof/gridproof/internal/types/typetest"
)

func TestType(t *testing.T) { typetest.Run(t, &masyu.Type) }
