package types

import "github.com/gridproof/gridproof/internal/types/masyu"

func init() { all = append(all, &masyu.Type) }
