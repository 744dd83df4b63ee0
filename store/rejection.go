package store

import (
	"context"
	"database/sql"
	"encoding/json"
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

// Unfinished returns, in order, those of the seeds that have neither a puzzle
// nor a final rejection in the series.
func (c *Corpus) Unfinished(ctx context.Context, s Series, seeds []string) ([]string, error) {
	list, err := json.Marshal(seeds)
	if err != nil {
		return nil, err
	}
	const sameKey = "(seed, t.type, width, height, recipe) = (value, ?2, ?3, ?4, ?5)"
	return collect(ctx, c.db, func(seed *string) []any { return []any{seed} }, `
		SELECT value FROM json_each(?1)
		WHERE NOT EXISTS (SELECT 1 FROM puzzles AS t WHERE `+sameKey+`)
		  AND NOT EXISTS (SELECT 1 FROM rejections AS t WHERE `+sameKey+` AND reason = 'exhausted')`,
		string(list), s.Type, s.Size.Width, s.Size.Height, s.Recipe)
}
