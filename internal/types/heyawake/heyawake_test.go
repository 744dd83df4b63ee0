package heyawake_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/types/heyawake"
	"github.com/gridproof/gridproof/internal/types/typetest"
)

func TestType(t *testing.T) { typetest.Run(t, &heyawake.Type) }
