package types

import "github.com/gridproof/gridproof/internal/types/hitori"

var _ = register(&hitori.Type)
