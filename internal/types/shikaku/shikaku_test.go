package shikaku_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/types/shikaku"
	"github.com/gridproof/gridproof/internal/types/typetest"
)

func TestType(t *testing.T) { typetest.Run(t, &shikaku.Type) }
