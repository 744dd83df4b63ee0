package types

import (
	"github.com/gridproof/gridproof/internal/types/kurodoko"
	"github.com/gridproof/gridproof/internal/types/nurimisaki"
	"github.com/gridproof/gridproof/internal/types/sudoku"
)

func init() { all = append(all, &sudoku.Type, &kurodoko.Type, &nurimisaki.Type) }
