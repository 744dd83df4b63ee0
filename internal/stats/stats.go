// Package stats counts what a corpus holds and what its runs cost, and prints that as tables.
package stats

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/store"
)

// The most bins in each histogram. Scores span a band for each of the four grades.
const (
	scoreBins = 4 * puzzle.ScoreBand / store.ScoreBin
	clueBins  = 10
)

// Stats is what the command stats reports.
type Stats struct {
	Puzzles    int     `json:"puzzles"`
	Duplicates int     `json:"duplicates"`
	Rejected   int     `json:"rejected"`
	Groups     []group `json:"groups"`
	Scores     []bin   `json:"score_histogram"`
	Clues      []bin   `json:"clue_histogram"`
	Runs       []run   `json:"runs"`
}

// group is what a corpus holds of one type and size. Puzzles and grades leave out duplicates.
type group struct {
	Type       puzzle.Type               `json:"type"`
	Width      int                       `json:"width"`
	Height     int                       `json:"height"`
	Puzzles    int                       `json:"puzzles"`
	Grades     map[puzzle.Difficulty]int `json:"grades"`
	Duplicates int                       `json:"duplicates"`
	Rejections map[store.Reason]int      `json:"rejections"`
}

// group finds a group, or adds it in its place.
func (s *Stats) group(t puzzle.Type, size puzzle.Size) *group {
	key := group{Type: t, Width: size.Width, Height: size.Height}
	at, found := slices.BinarySearchFunc(s.Groups, key, func(a, b group) int {
		return cmp.Or(cmp.Compare(a.Type, b.Type), a.Width-b.Width, a.Height-b.Height)
	})
	if !found {
		key.Grades, key.Rejections = map[puzzle.Difficulty]int{}, map[store.Reason]int{}
		for _, d := range puzzle.Difficulties() {
			key.Grades[d] = 0
		}
		s.Groups = slices.Insert(s.Groups, at, key)
	}
	return &s.Groups[at]
}

type bin struct {
	Min     int `json:"min"`
	Max     int `json:"max"`
	Puzzles int `json:"puzzles"`
}

type run struct {
	Started  time.Time    `json:"started_at"`
	Seconds  float64      `json:"seconds"`
	Ending   store.Ending `json:"ending"`
	Stored   int          `json:"stored"`
	Rejected int          `json:"rejected"`
	Skipped  int          `json:"skipped"`
	Command  string       `json:"command"`
	Kinds    []kindTime   `json:"kinds"`
}

// kindTime is what a run spent on one type, size and recipe, summed over its workers.
type kindTime struct {
	Type       puzzle.Type `json:"type"`
	Width      int         `json:"width"`
	Height     int         `json:"height"`
	Recipe     string      `json:"recipe"`
	Stored     int         `json:"stored"`
	Rejected   int         `json:"rejected"`
	Generating float64     `json:"generating_seconds"`
	Proving    float64     `json:"proving_seconds"`
}

// Gather counts the puzzles that a query picks. Every run is listed.
func Gather(ctx context.Context, corpus *store.Corpus, query store.Query) (Stats, error) {
	tallies, err := corpus.Tallies(ctx, query)
	if err != nil {
		return Stats{}, err
	}
	rejections, err := corpus.RejectionCounts(ctx, query.Filter)
	if err != nil {
		return Stats{}, err
	}
	s := Stats{Groups: []group{}}
	scores, clues := map[int]int{}, map[int]int{}
	for _, t := range tallies {
		g, distinct := s.group(t.Type, t.Size), t.Rows-t.Duplicates
		g.Puzzles += distinct
		g.Grades[t.Grade.Difficulty] += distinct
		g.Duplicates += t.Duplicates
		s.Puzzles += distinct
		s.Duplicates += t.Duplicates
		scores[t.Grade.Score] += distinct
		clues[t.Clues] += distinct
	}
	for _, r := range rejections {
		s.group(r.Type, r.Size).Rejections[r.Reason] += r.Seeds
		s.Rejected += r.Seeds
	}
	s.Scores = histogram(scores, store.ScoreBin, scoreBins)
	s.Clues = histogram(clues, 1, clueBins)
	s.Runs, err = gatherRuns(ctx, corpus, query.Filter)
	return s, err
}

func gatherRuns(ctx context.Context, corpus *store.Corpus, filter store.Filter) ([]run, error) {
	history, err := corpus.Runs(ctx)
	if err != nil {
		return nil, err
	}
	times, err := corpus.KindTimes(ctx, filter)
	if err != nil {
		return nil, err
	}
	kinds := map[int64][]kindTime{}
	for _, k := range times {
		kinds[k.RunID] = append(kinds[k.RunID],
			kindTime{k.Type, k.Size.Width, k.Size.Height, k.Recipe, k.Stored, k.Rejected, k.Generating.Seconds(), k.Proving.Seconds()})
	}
	runs := make([]run, len(history))
	for i, r := range history {
		seconds := r.Duration.Round(100 * time.Millisecond).Seconds()
		runs[i] = run{r.Started, seconds, r.Ending, r.Stored, r.Rejected, r.Skipped, r.Command, append([]kindTime{}, kinds[r.ID]...)}
	}
	return runs, nil
}

// histogram sorts counts of values into at most so many bins, each a multiple of unit wide.
func histogram(counts map[int]int, unit, most int) []bin {
	bins := []bin{}
	if len(counts) == 0 {
		return bins
	}
	values := slices.Sorted(maps.Keys(counts))
	least := values[0]
	width := unit * ((values[len(values)-1]-least)/unit/most + 1)
	for _, value := range values {
		for len(bins) <= (value-least)/width {
			start := least + len(bins)*width
			bins = append(bins, bin{Min: start, Max: start + width - 1})
		}
		bins[len(bins)-1].Puzzles += counts[value]
	}
	return bins
}
