package format

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

// tathamID matches a game ID of Simon Tatham's puzzles, or one of his seeds.
var tathamID = regexp.MustCompile(`^(\d+[xX]\d+)([dD][a-zA-Z])?([:#])(\S*)$`)

// tathamGame is how one of his games describes a puzzle.
type tathamGame struct {
	read func(description string, clues []puzzle.Clue) error
	// write reports false for a puzzle that the game cannot hold.
	write func(p puzzle.Puzzle) (description string, ok bool)
}

var tathamGames = map[puzzle.Type]tathamGame{
	puzzle.Fillomino: {readFilling, writeFilling},
	puzzle.Galaxies:  {readGalaxies, writeGalaxies},
}

// TathamID returns a puzzle's game ID, if one of his games can hold it.
func TathamID(p puzzle.Puzzle) (id string, ok bool) {
	game, known := tathamGames[p.Type]
	if !known {
		return "", false
	}
	description, ok := game.write(p)
	return p.Size.String() + ":" + description, ok
}

// parseTathamID reads text that matches tathamID. An ID does not name its game,
// so where its form leaves that open, the hint decides.
func parseTathamID(text string, hint puzzle.Type) (puzzle.Puzzle, error) {
	parts := tathamID.FindStringSubmatch(text)
	graded, description := parts[2] != "", parts[4]
	if parts[3] == "#" {
		return puzzle.Puzzle{}, errors.New("this is a seed of Simon Tatham's generator and holds no puzzle; give the game ID, which has a colon")
	}
	size, err := puzzle.ParseSize(parts[1])
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	kind := puzzle.Galaxies
	if !graded && (hint == puzzle.Fillomino || strings.ContainsAny(description, "0123456789")) {
		kind = puzzle.Fillomino
	}
	p, err := puzzle.New(kind, size)
	if err != nil {
		return puzzle.Puzzle{}, err
	}
	return p, tathamGames[kind].read(description, p.Clues)
}

func readFilling(description string, clues []puzzle.Clue) error {
	at := 0
	for _, c := range strings.ToLower(description) {
		switch {
		case c >= 'a' && c <= 'z':
			at += int(c-'a') + 1
		case c >= '0' && c <= '9':
			if at < len(clues) {
				clues[at] = puzzle.Clue(c - '0')
			}
			at++
		default:
			return fmt.Errorf("%q has no meaning in a Filling ID", c)
		}
	}
	if at != len(clues) {
		return fmt.Errorf("the Filling ID describes %d cells, but its board has %d", at, len(clues))
	}
	return nil
}

func writeFilling(p puzzle.Puzzle) (string, bool) {
	largest := puzzle.Clue(min(9, max(p.Width, p.Height, 3)))
	var text []byte
	for _, clue := range p.Clues {
		switch last := len(text) - 1; {
		case clue < 0 || clue > largest:
			return "", false
		case clue != puzzle.Blank:
			text = append(text, '0'+byte(clue))
		case last >= 0 && text[last] >= 'a' && text[last] < 'z':
			text[last]++
		default:
			text = append(text, 'a')
		}
	}
	return string(text), true
}

// galaxiesGap is the positions that "z" skips.
const galaxiesGap = 25

func readGalaxies(description string, clues []puzzle.Clue) error {
	at := 0
	for _, c := range description {
		dot := puzzle.Dot
		switch {
		case c == 'z' || c == 'Z':
			at += galaxiesGap
			continue
		case c >= 'a' && c < 'z':
			at += int(c - 'a')
		case c >= 'A' && c < 'Z':
			at, dot = at+int(c-'A'), puzzle.BlackDot
		default:
			return fmt.Errorf("%q has no meaning in a Galaxies ID", c)
		}
		if at >= len(clues) {
			return errors.New("the Galaxies ID has a dot past the end of its board (for a Filling ID without digits, give --type fillomino)")
		}
		clues[at] = dot
		at++
	}
	return nil
}

func writeGalaxies(p puzzle.Puzzle) (string, bool) {
	var text []byte
	gap := 0
	for _, clue := range p.Clues {
		if clue == puzzle.Blank {
			gap++
			continue
		}
		for ; gap >= galaxiesGap; gap -= galaxiesGap {
			text = append(text, 'z')
		}
		letter := byte('a')
		if clue == puzzle.BlackDot {
			letter = 'A'
		}
		text, gap = append(text, letter+byte(gap)), 0
	}
	return string(text), min(p.Width, p.Height) >= 3
}
