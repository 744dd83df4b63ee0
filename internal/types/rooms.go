package types

import (
	"github.com/gridproof/gridproof/internal/types/norinori"
	"github.com/gridproof/gridproof/internal/types/starbattle"
)

func init() { all = append(all, &starbattle.Type, &norinori.Type) }
