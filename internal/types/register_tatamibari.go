package types

import "github.com/gridproof/gridproof/internal/types/tatamibari"

var _ = register(&tatamibari.Type)
