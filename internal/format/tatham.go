package format

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

var (
	// tathamID matches a game ID of Simon Tatham's puzzles, or one of his seeds:
	// the size, the other parameters, and the description.
	tathamID = regexp.MustCompile(`^(\d+(?:[xX]\d+)?)((?:[a-wA-W][a-zA-Z0-9.]*)?)([:#])(\S*)$`)
	// tathamPage matches a link to one of his games on the web.
	tathamPage = regexp.MustCompile(`(?i)(?:^|/)([a-z]+)(?:\.html)?#(\d+(?:x\d+)?[a-z0-9.]*(?:[:#]|%3a|%23)\S*)$`)
	// timeOrScore matches what prose has in the shape of an ID.
	timeOrScore = regexp.MustCompile(`^\d+([a-wA-W]\w*)?(#.*|:(.{0,5}|\d\d[:-].*))\.?$|^\d+[xX]\d+:?$`)

	errTathamSeed = errors.New("this is a seed of Simon Tatham's generator and holds no puzzle; give the game ID, which has a colon")
)

func isTathamLink(word string) bool {
	return tathamID.MatchString(word) || strings.Contains(word, "#") && tathamPage.MatchString(word)
}

// couldBeProse is true of what is taken for an ID only when it stands alone, such as "10:30".
func couldBeProse(link string) bool { return timeOrScore.MatchString(link) }

// TathamID returns a puzzle's game ID, if one of his games can hold it.
func TathamID(p puzzle.Puzzle) (id string, ok bool) {
	for _, game := range tathamGames {
		if game.kind == p.Type {
			description, ok := game.write(p)
			return p.Size.String() + game.parameters + ":" + description, ok
		}
	}
	return "", false
}

func parseTathamLink(link string, hint puzzle.Type) Entry {
	e := Entry{Text: link}
	if tathamID.MatchString(link) {
		e.Puzzle, e.Err = inferGame(link, hint)
		if e.Puzzle.Type != hint {
			e.Doubts.id = link
		}
		return e
	}
	page := tathamPage.FindStringSubmatch(link)
	if id, err := url.PathUnescape(page[2]); err != nil {
		e.Err = fmt.Errorf("bad percent-escape in the URL: %w", err)
	} else {
		e.Puzzle, e.Err = parseNamedGame(page[1], id)
	}
	return e
}

// parseNamedGame reads an ID that came with the name of its game or program.
func parseNamedGame(name, id string) (puzzle.Puzzle, error) {
	for _, game := range tathamGames {
		if strings.EqualFold(name, game.title) || strings.EqualFold(name, game.program) {
			return game.parse(id)
		}
	}
	return puzzle.Puzzle{}, fmt.Errorf("Simon Tatham's game %.40q is none of gridproof's types", name) //nolint:staticcheck // a name
}

func (g tathamGame) parse(id string) (puzzle.Puzzle, error) {
	parts := tathamID.FindStringSubmatch(id)
	switch {
	case parts == nil || !g.takes.MatchString(parts[2]):
		return puzzle.Puzzle{}, fmt.Errorf("%.20q does not start with the parameters of %s on a square grid", id, g.title)
	case parts[3] == "#":
		return puzzle.Puzzle{}, errTathamSeed
	}
	p, err := newBoard(g.kind, parts[1])
	if err == nil {
		err = g.read(g.title, parts[4], p.Clues)
	}
	if err == nil {
		err = p.Validate()
	}
	return p, err
}

// inferGame reads an ID, which does not name its game. Of the games that take
// its parameters, it is the hint's; or else Filling if it has a digit and
// Galaxies if not; or else the only one that can read it.
func inferGame(id string, hint puzzle.Type) (puzzle.Puzzle, error) {
	parts := tathamID.FindStringSubmatch(id)
	usual := puzzle.Galaxies
	if strings.ContainsAny(parts[4], "0123456789") {
		usual = puzzle.Fillomino
	}
	games := slices.DeleteFunc(slices.Clone(tathamGames), func(g tathamGame) bool { return !g.takes.MatchString(parts[2]) })
	find := func(kind puzzle.Type) int {
		return slices.IndexFunc(games, func(g tathamGame) bool { return g.kind == kind })
	}
	if len(games) == 0 {
		return puzzle.Puzzle{}, fmt.Errorf("none of Simon Tatham's games that gridproof reads takes the parameters %.20q", parts[2])
	}
	if i := find(hint); i >= 0 && (hint != puzzle.Galaxies || usual == hint) {
		return games[i].parse(id)
	}
	p, err := games[max(find(usual), 0)].parse(id)
	if err == nil {
		return p, nil
	}
	switch readings := readingsOf(id); {
	case len(readings) == 1:
		return readings[0], nil
	case len(readings) > 1:
		return p, fmt.Errorf("this game ID could be %s; say which with --type", typesOf(readings))
	case len(games) > 1 && parts[3] == ":" && p.Clues != nil:
		return p, fmt.Errorf("%w; if it is of another game, give --type to see its fault", err)
	}
	return p, err
}

// readingsOf returns the puzzle that each game makes of an ID, if it can.
func readingsOf(id string) (readings []puzzle.Puzzle) {
	for _, game := range tathamGames {
		if p, err := game.parse(id); err == nil {
			readings = append(readings, p)
		}
	}
	return readings
}

func typesOf(puzzles []puzzle.Puzzle) string {
	names := make([]string, len(puzzles))
	for i, p := range puzzles {
		names[i] = string(p.Type)
	}
	return strings.Join(names, " or ")
}

func otherReadings(id string, taken puzzle.Type) []string {
	others := slices.DeleteFunc(readingsOf(id), func(p puzzle.Puzzle) bool { return p.Type == taken })
	if len(others) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("the game ID was read as %s; if it is %s, say so with --type", taken, typesOf(others))}
}

// saveFileHeader starts a game that one of his programs saved.
const saveFileHeader = "SAVEFILE:"

// saveFileLine matches a key, the length of its value, and the value.
var saveFileLine = regexp.MustCompile(`^([A-Z]+) *:(\d+):(.*)$`)

func (f *file) readSaveFile(header Line) {
	values := map[string]string{}
	var err error
	for {
		l, ok := f.nextIf(func(text string) bool {
			return saveFileLine.MatchString(text) && !strings.HasPrefix(text, saveFileHeader)
		})
		if !ok {
			break
		}
		parts := saveFileLine.FindStringSubmatch(l.trimmed())
		if key := parts[1]; key == "GAME" || key == "CPARAMS" || key == "DESC" {
			if values[key] = parts[3]; parts[2] != fmt.Sprint(len(parts[3])) {
				err = fmt.Errorf("the save file's %s is not of the length that it states", key)
			}
		}
	}
	e := Entry{Text: header.trimmed(), Err: err}
	if len(values) < 3 {
		e.Err = errors.New("the save file lacks its GAME, CPARAMS or DESC")
	} else if err == nil {
		e.Puzzle, e.Err = parseNamedGame(values["GAME"], values["CPARAMS"]+":"+values["DESC"])
	}
	f.emit(header, e)
}
