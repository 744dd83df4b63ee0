package starbattle_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/types/starbattle"
	"github.com/gridproof/gridproof/internal/types/typetest"
)

func TestType(t *testing.T) { typetest.Run(t, &starbattle.Type) }
