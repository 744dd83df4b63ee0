package format

import (
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// Entry is one puzzle of the input, or one failure to read a puzzle.
type Entry struct {
	// Source is where it stands, as "FILE:LINE".
	Source string
	// Text is the start of what was read, to show with Err.
	Text   string
	Puzzle puzzle.Puzzle
	// Claim is the solution that came with the puzzle, if any, not yet checked.
	Claim [][]int
	Err   error

	couldBeTitle bool
}

// linkShape matches what is meant as a puzzle's URL, valid or not, and not the
// other links that a table may hold.
var linkShape = regexp.MustCompile(`(?i)(^|\?)[a-z_-]+(/|%2f)([^/]*/)?\d+(/|%2f)\d|(puzz\.link|pzv\.jp|pzprxs\.vercel\.app)/p`)

// isPuzzleWord reports whether a word is meant as a URL or a game ID.
func isPuzzleWord(word string) bool {
	if strings.HasPrefix(word, "https://puzz.link/p") || tathamID.MatchString(word) || linkShape.MatchString(word) {
		return true
	}
	slug, _, _ := strings.Cut(word, "/")
	_, unknown := puzzle.ParseType(slug)
	return unknown == nil && strings.Count(word, "/") >= 2
}

// puzzleWords picks the URLs out of a line, whatever else is on it, or failing
// those its game IDs: beside a URL, an ID is a note on where it came from.
func puzzleWords(text string) []string {
	var urls, ids []string
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return isSeparator(r) || strings.ContainsRune("'`<>()[]|", r) }) {
		if tathamID.MatchString(word) {
			ids = append(ids, word)
		} else if isPuzzleWord(word) {
			urls = append(urls, word)
		}
	}
	if len(urls) > 0 {
		return urls
	}
	return ids
}

// parseWord reads a URL or a game ID.
func parseWord(word string, hint puzzle.Type) Entry {
	e := Entry{Text: strings.TrimSpace(word)}
	if tathamID.MatchString(e.Text) {
		e.Puzzle, e.Err = parseTathamID(e.Text, hint)
	} else {
		e.Puzzle, e.Err = puzzlink.Parse(e.Text)
	}
	return e
}

// parseRecord reads one line of JSON Lines.
func parseRecord(text string, hint puzzle.Type) Entry {
	var record struct {
		URL           string
		Type          string
		Width, Height json.Number
		Solution      [][]int
	}
	if err := json.Unmarshal([]byte(strings.TrimSuffix(text, ",")), &record); err != nil {
		if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			err = fmt.Errorf("its field %s holds a %s where none belongs", strings.ToLower(mismatch.Field), mismatch.Value)
		}
		return Entry{Text: text, Err: fmt.Errorf("not a JSON record: %w", err)}
	}
	if record.URL == "" {
		return Entry{Text: text, Err: errors.New(`the JSON record has no "url"`)}
	}
	e := parseWord(record.URL, hint)
	e.Claim = record.Solution
	kind, unknownType := puzzle.ParseType(record.Type)
	p := e.Puzzle
	differs := func(stated json.Number, side int) bool {
		number, absent := stated.Float64()
		return absent == nil && number != float64(side)
	}
	if e.Err == nil && (unknownType == nil && kind != p.Type || differs(record.Width, p.Width) || differs(record.Height, p.Height)) {
		e.Err = fmt.Errorf("the record's type or size differs from its URL's, %v", p)
	}
	return e
}
