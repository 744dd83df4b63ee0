package types

import "github.com/gridproof/gridproof/internal/types/shikaku"

var _ = register(&shikaku.Type)
