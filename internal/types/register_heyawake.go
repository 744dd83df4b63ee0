package types

import "github.com/gridproof/gridproof/internal/types/heyawake"

var _ = register(&heyawake.Type)
