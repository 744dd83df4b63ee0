package slitherlink_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/types/slitherlink"
	"github.com/gridproof/gridproof/internal/types/typetest"
)

func TestType(t *testing.T) { typetest.Run(t, &slitherlink.Type) }
