package hitori_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/types/hitori"
	"github.com/gridproof/gridproof/internal/types/typetest"
)

func TestType(t *testing.T) { typetest.Run(t, &hitori.Type) }
