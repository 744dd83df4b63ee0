package types

import (
	"github.com/gridproof/gridproof/internal/types/country"
	"github.com/gridproof/gridproof/internal/types/masyu"
	"github.com/gridproof/gridproof/internal/types/yajilin"
)

func init() { all = append(all, &masyu.Type, &yajilin.Type, &country.Type) }
