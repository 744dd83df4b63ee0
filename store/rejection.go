package store

import (
	"context"
	"database/sql"
)

// Reason is why a seed gave no puzzle.
type Reason string

// The reasons. Only [Exhausted] is final: a later run tries the others again.
const (
	Exhausted    Reason = "exhausted"    // the generator used up its steps
	Timeout      Reason = "timeout"      // the verifier ran out of time
	Memory       Reason = "memory"       // the verifier ran out of memory
	Fault        Reason = "fault"        // the verifier crashed or was killed
	Disagreement Reason = "disagreement" // the verifier did not confirm the generator
)

// Rejection is a seed that gave no puzzle.
type Rejection struct {
	Key
	Reason Reason
	Detail string
	// URL holds the clues, if the generator got that far.
	URL string
}

// rejectionRow is a rejection as the table holds it.
type rejectionRow struct {
	Rejection
	run int64
}

// insertRejections records rejections, then drops those whose seed has a puzzle
// by now. A disagreement is evidence of a bug, so nothing milder replaces it.
func insertRejections(ctx context.Context, tx *sql.Tx, rejections []rejectionRow) error {
	for _, r := range rejections {
		_, err := tx.ExecContext(ctx, `
			INSERT INTO rejections VALUES (?, ?, ?, ?, ?, ?, ?, nullif(?, ''), ?)
			ON CONFLICT DO UPDATE SET (reason, detail, url, run_id) = (excluded.reason, excluded.detail, excluded.url, excluded.run_id)
			WHERE reason <> 'disagreement'`,
			r.Type, r.Size.Width, r.Size.Height, r.Seed, r.Recipe, r.Reason, r.Detail, r.URL, r.run)
		if err != nil {
			return err
		}
	}
	_, err := tx.ExecContext(ctx, `
		DELETE FROM rejections AS r WHERE reason <> 'exhausted' AND EXISTS (
			SELECT 1 FROM puzzles WHERE (seed, type, width, height, recipe) = (r.seed, r.type, r.width, r.height, r.recipe))`)
	return err
}

// Survey is what a corpus knows of some seeds.
type Survey struct {
	// Unfinished lists, in order, those with neither a puzzle nor a final rejection.
	Unfinished []string
	// Exhausted counts those with a final rejection.
	Exhausted int
}

// Survey looks up seeds of a series, which must be in Unicode NFC.
func (c *Corpus) Survey(ctx context.Context, s Series, seeds []string) (Survey, error) {
	type missing struct {
		seed      string
		exhausted bool
	}
	const sameKey = "(seed, t.type, width, height, recipe) = (value, ?2, ?3, ?4, ?5)"
	found, err := collect(ctx, c.db, func(m *missing) []any { return []any{&m.seed, &m.exhausted} }, `
		SELECT value, EXISTS (SELECT 1 FROM rejections AS t WHERE `+sameKey+` AND reason = 'exhausted')
		FROM json_each(?1) WHERE NOT EXISTS (SELECT 1 FROM puzzles AS t WHERE `+sameKey+`)`,
		jsonList(seeds), s.Type, s.Size.Width, s.Size.Height, s.Recipe)
	var survey Survey
	for _, m := range found {
		if m.exhausted {
			survey.Exhausted++
		} else {
			survey.Unfinished = append(survey.Unfinished, m.seed)
		}
	}
	return survey, err
}
