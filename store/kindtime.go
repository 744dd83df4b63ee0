package store

import (
	"context"
	"database/sql"
	"time"
)

// WorkTime is time on the clock, summed over a run's workers.
type WorkTime struct {
	Generating, Proving time.Duration
}

// KindTime is a row of the table run_kinds: what one run spent on one series, and got for it.
type KindTime struct {
	// RunID is a [PastRun]'s ID.
	RunID int64
	Series
	Stored, Rejected int
	WorkTime
}

const kindTimeColumns = "run_id, type, width, height, recipe, stored, rejected, generating_micros, proving_micros"

// KindTimes returns the times of every run for the filter's types, sizes and
// recipes. Runs from before schema 3 have none.
func (c *Corpus) KindTimes(ctx context.Context, f Filter) ([]KindTime, error) {
	version, err := identify(ctx, c.db)
	if err != nil || !version.hasKindTimes() {
		return nil, err
	}
	where := Filter{Types: f.Types, Sizes: f.Sizes, Recipes: f.Recipes, Versions: f.Versions}.keyCondition()
	times, err := collect(ctx, c.db, func(k *KindTime) []any {
		return []any{&k.RunID, &k.Type, &k.Size.Width, &k.Size.Height, &k.Recipe, &k.Stored, &k.Rejected, &k.Generating, &k.Proving}
	}, "SELECT "+kindTimeColumns+" FROM run_kinds WHERE "+where.String()+" ORDER BY 1, 2, 3, 4, 5", where.args...)
	for i := range times {
		times[i].Generating *= time.Microsecond
		times[i].Proving *= time.Microsecond
	}
	return times, err
}

// addKindTimes adds a batch to its run's rows. Stored counts its new puzzles.
func addKindTimes(ctx context.Context, tx *sql.Tx, run int64, b Batch, stored map[Series]int) error {
	kinds := map[Series]*KindTime{}
	kind := func(s Series) *KindTime {
		if kinds[s] == nil {
			kinds[s] = &KindTime{RunID: run, Series: s}
		}
		return kinds[s]
	}
	for series, spent := range b.Times {
		kind(series).WorkTime = spent
	}
	for series, count := range stored {
		kind(series).Stored = count
	}
	for _, rejection := range b.Rejections {
		kind(rejection.Series).Rejected++
	}
	for _, k := range kinds {
		err := k.upsert(ctx, tx, "stored + ?6, rejected + ?7, generating_micros + ?8, proving_micros + ?9")
		if err != nil {
			return err
		}
	}
	return nil
}

// upsert inserts the row. If there is one already, its four figures become those of the SQL in combined.
func (k *KindTime) upsert(ctx context.Context, tx *sql.Tx, combined string) error {
	_, err := tx.ExecContext(ctx, "INSERT INTO run_kinds ("+kindTimeColumns+") VALUES ("+repeated("?", 9)+`)
		ON CONFLICT DO UPDATE SET (stored, rejected, generating_micros, proving_micros) = (`+combined+")",
		k.RunID, k.Type, k.Size.Width, k.Size.Height, k.Recipe, k.Stored, k.Rejected, k.Generating.Microseconds(), k.Proving.Microseconds())
	return err
}
