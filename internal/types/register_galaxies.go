package types

import "github.com/gridproof/gridproof/internal/types/galaxies"

var _ = register(&galaxies.Type)
