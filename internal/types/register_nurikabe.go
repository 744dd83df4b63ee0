package types

import "github.com/gridproof/gridproof/internal/types/nurikabe"

var _ = register(&nurikabe.Type)
