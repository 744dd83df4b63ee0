package types

import "github.com/gridproof/gridproof/internal/types/slitherlink"

var _ = register(&slitherlink.Type)
