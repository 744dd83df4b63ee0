package export

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"regexp"
	"strconv"

	"github.com/gridproof/gridproof/internal/explain"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/store"
)

// Key is a row's key in JSON.
type Key struct {
	Type   puzzle.Type `json:"type"`
	Width  int         `json:"width"`
	Height int         `json:"height"`
	Seed   string      `json:"seed"`
	Recipe string      `json:"recipe"`
}

// KeyOf returns a record's key, or nil without a record.
func KeyOf(r *store.Record) *Key {
	if r == nil {
		return nil
	}
	return &Key{r.Type, r.Size.Width, r.Size.Height, r.Seed, r.Recipe}
}

type jsonRecord struct {
	*Key
	URL         string            `json:"url"`
	Difficulty  puzzle.Difficulty `json:"difficulty"`
	Score       int               `json:"score"`
	Clues       int               `json:"clues"`
	Fingerprint string            `json:"fingerprint"`
	Split       string            `json:"split,omitempty"`
	Solution    [][]int           `json:"solution"`
	Steps       []explain.Step    `json:"steps,omitzero"`
}

// NewEncoder returns an encoder of JSON Lines that leaves URLs and seeds as they are.
func NewEncoder(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder
}

func jsonLines(w io.Writer, options Options) (sink, error) {
	encoder := NewEncoder(w)
	return sink{add: func(r store.Record) error {
		record := jsonRecord{
			Key: KeyOf(&r), URL: r.URL, Difficulty: r.Grade.Difficulty, Score: r.Grade.Score, Clues: r.Clues,
			Fingerprint: r.Fingerprint.String(), Split: options.Split.of(r.Fingerprint), Solution: r.Solution.Rows(r.Size),
		}
		if options.Steps {
			record.Steps = explain.Solve(r.Puzzle, r.Solution).Steps()
		}
		return encoder.Encode(record)
	}}, nil
}

func spreadsheet(w io.Writer, options Options) (sink, error) {
	table := csv.NewWriter(w)
	write := func(split string, fields ...string) error {
		if options.Split.IsSet() {
			fields = append(fields, split)
		}
		return table.Write(fields)
	}
	return sink{
		add: func(r store.Record) error {
			solution, _ := json.Marshal(r.Solution.Rows(r.Size))
			return write(options.Split.of(r.Fingerprint),
				string(r.Type), strconv.Itoa(r.Size.Width), strconv.Itoa(r.Size.Height), asText(r.Seed), asText(r.Recipe), r.URL,
				r.Grade.Difficulty.String(), strconv.Itoa(r.Grade.Score), strconv.Itoa(r.Clues), r.Fingerprint.String(), string(solution))
		},
		end: func() error {
			table.Flush()
			return table.Error()
		},
	}, write("split", "type", "width", "height", "seed", "recipe", "url", "difficulty", "score", "clues", "fingerprint", "solution")
}

// safeInCell matches what a spreadsheet shows as it is: a short plain number,
// or text that starts with a letter.
var safeInCell = regexp.MustCompile(`^(\pL|0$|[1-9]\d{0,14}$|$)`)

// convertedInCell matches the words that a spreadsheet takes for a truth value or a date.
var convertedInCell = regexp.MustCompile(`(?i)^(true|false)\s*$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\s./-]*\d`)

// asText puts an apostrophe before what a spreadsheet would take for a formula,
// a date or a number to round. Dropping one leading apostrophe undoes it.
func asText(text string) string {
	if safeInCell.MatchString(text) && !convertedInCell.MatchString(text) {
		return text
	}
	return "'" + text
}
