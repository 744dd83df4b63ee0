package encode

import "github.com/gridproof/gridproof/puzzle"

func encodeShikaku(b *board) rules {
	return newTiling(b, func(number puzzle.Clue, width, height int) bool {
		return number == puzzle.Wild || int(number) == width*height
	})
}
