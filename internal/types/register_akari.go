package types

import "github.com/gridproof/gridproof/internal/types/akari"

var _ = register(&akari.Type)
