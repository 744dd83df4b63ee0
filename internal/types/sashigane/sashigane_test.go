package sashigane_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/types/sashigane"
	"github.com/gridproof/gridproof/internal/types/typetest"
)

func TestType(t *testing.T) { typetest.Run(t, &sashigane.Type) }
