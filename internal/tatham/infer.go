package tatham

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

// reading is the puzzle that one game makes of an ID.
type reading struct {
	game
	puzzle puzzle.Puzzle
}

// inferGame reads a bare ID, which does not name its game: as the hint's, if that
// game takes its parameters, or else as the only game that can read it.
func inferGame(id string, hint puzzle.Type) (puzzle.Puzzle, error) {
	parameters := idShape.FindStringSubmatch(id)[2]
	var taking []game
	var readings []reading
	for _, g := range games {
		if !g.takes.MatchString(parameters) {
			continue
		}
		p, err := g.parse(id)
		if g.kind == hint {
			return p, err
		}
		taking = append(taking, g)
		if err == nil {
			readings = append(readings, reading{g, p})
		}
	}
	// We read more than his programs do, but an ID is of a game whose program would load it.
	if loadable := slices.DeleteFunc(slices.Clone(readings), reading.isBeyondGame); len(loadable) > 0 {
		readings = loadable
	}
	switch {
	case len(taking) == 0:
		return puzzle.Puzzle{}, fmt.Errorf("none of Simon Tatham's games that gridproof reads takes the parameters %.20q", parameters)
	case len(readings) == 0:
		return puzzle.Puzzle{}, likeliestFault(id, taking)
	case len(readings) > 1:
		return puzzle.Puzzle{}, fmt.Errorf("this game ID could be %s; say which with --type", gamesOf(readings))
	}
	return readings[0].puzzle, nil
}

func (r reading) isBeyondGame() bool {
	_, fits := r.write(r.puzzle)
	return !fits
}

// gamesOf names two or more games, each with its type.
func gamesOf(readings []reading) string {
	names := make([]string, len(readings))
	for i, r := range readings {
		names[i] = fmt.Sprintf("%s (%s)", r.title, r.kind)
	}
	last := len(names) - 1
	return strings.Join(names[:last], ", ") + " or " + names[last]
}

// likeliestFault says why no game can read an ID, in the words of the game that it most resembles.
func likeliestFault(id string, taking []game) error {
	size, description, hasPuzzle := strings.Cut(id, ":")
	likeliest := puzzle.Galaxies
	switch box, _ := puzzle.ParseSize(size); {
	case strings.Contains(description, "_") && len(description) > 2*box.Area(): // too long for a board of that size
		likeliest = puzzle.Sudoku
	case strings.Contains(description, "_"):
		likeliest = puzzle.Shikaku
	case strings.ContainsAny(description, "0123456789"):
		likeliest = puzzle.Fillomino
	}
	place := slices.IndexFunc(taking, func(g game) bool { return g.kind == likeliest })
	_, err := taking[max(place, 0)].parse(id)
	if len(taking) > 1 && hasPuzzle {
		return fmt.Errorf("%w; if it is of another game, give --type to see its fault", err)
	}
	return err
}
