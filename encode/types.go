package encode

import "github.com/gridproof/gridproof/puzzle"

// encoder states the rules of one type.
type encoder struct {
	encode func(*board) rules
	// clausesPerCell is what a usual puzzle takes, to reserve memory by.
	clausesPerCell int
}

var encoders = map[puzzle.Type]encoder{
	puzzle.Tatamibari:  {encodeTatamibari, 32},
	puzzle.Fillomino:   {encodeFillomino, 40},
	puzzle.Galaxies:    {encodeGalaxies, 6},
	puzzle.Nurikabe:    {encodeNurikabe, 24},
	puzzle.Shikaku:     {encodeShikaku, 8},
	puzzle.Sashigane:   {encodeSashigane, 16},
	puzzle.Slitherlink: {encodeSlitherlink, 10},
	puzzle.Akari:       {encodeAkari, 5},
	puzzle.Hitori:      {encodeHitori, 5},
	puzzle.Heyawake:    {encodeHeyawake, 6},
	puzzle.LITS:        {encodeLITS, 24},
	puzzle.Tapa:        {encodeTapa, 10},
	puzzle.Sudoku:      {encodeSudoku, 24},
	puzzle.StarBattle:  {encodeStarBattle, 24},
	puzzle.Norinori:    {encodeNorinori, 12},
	puzzle.Kurodoko:    {encodeKurodoko, 16},
	puzzle.Nurimisaki:  {encodeNurimisaki, 8},
	puzzle.Masyu:       {encodeMasyu, 20},
	puzzle.Yajilin:     {encodeYajilin, 20},
	puzzle.CountryRoad: {encodeCountry, 28},
}
