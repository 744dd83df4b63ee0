package types

import "github.com/gridproof/gridproof/internal/types/lits"

var _ = register(&lits.Type)
