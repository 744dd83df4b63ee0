package types

import "github.com/gridproof/gridproof/internal/types/sashigane"

var _ = register(&sashigane.Type)
