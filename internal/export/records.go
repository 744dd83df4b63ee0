package export

import (
	"context"
	"encoding/json"
	"io"

	"github.com/gridproof/gridproof/internal/entry"
	"github.com/gridproof/gridproof/internal/explain"
	"github.com/gridproof/gridproof/internal/prompt"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/store"
)

// Key is a row's key in JSON.
type Key struct {
	Type   puzzle.Type `json:"type"`
	Width  int         `json:"width"`
	Height int         `json:"height"`
	// Seed and Recipe are missing for a puzzle that was not generated.
	Seed   *string `json:"seed,omitempty"`
	Recipe string  `json:"recipe,omitempty"`
}

// KeyOf returns a record's key, or nil without a record.
func KeyOf(r *store.Record) *Key {
	if r == nil {
		return nil
	}
	key := &Key{Type: r.Type, Width: r.Size.Width, Height: r.Size.Height, Recipe: r.Recipe}
	if r.Recipe != "" {
		key.Seed = &r.Seed
	}
	return key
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
	StepCount   int               `json:"step_count,omitzero"`
	Techniques  []string          `json:"techniques,omitzero"`
	Effort      *int              `json:"effort,omitzero"`
	Title       string            `json:"title,omitempty"`
	Author      string            `json:"author,omitempty"`
	*prompt.Task
	Steps []explain.Step `json:"steps,omitzero"`
}

// NewEncoder returns an encoder of JSON Lines that leaves URLs and seeds as they are.
func NewEncoder(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder
}

func jsonLines(ctx context.Context, w io.Writer, options Options) (sink, error) {
	encoder := NewEncoder(w)
	return sink{showsWorkload: true, add: func(e entry.Entry) (err error) {
		r := e.Record
		record := jsonRecord{
			Key: KeyOf(&r), URL: r.URL, Difficulty: r.Grade.Difficulty, Score: r.Grade.Score, Clues: r.Clues,
			Fingerprint: r.Fingerprint.String(), Split: options.Split.of(r.Fingerprint), Solution: r.Solution.Rows(r.Size),
			Title: e.Title, Author: e.Author,
		}
		if w := r.Workload; w.Steps > 0 {
			record.StepCount, record.Techniques, record.Effort = w.Steps, w.Techniques, &w.Effort
		}
		if options.Prompts {
			if prompt.GivesAway(r.Puzzle, r.Solution) {
				return errUnfit
			}
			record.Task = new(prompt.For(r.Puzzle, r.Solution))
		}
		if options.Steps {
			record.Steps, err = Steps(ctx, r)
			if err != nil {
				return err
			}
		}
		return encoder.Encode(record)
	}}, nil
}
