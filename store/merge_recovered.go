package store

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
)

// recoveredTable is where the SQLite shell's .recover puts the rows whose table it
// cannot tell. Its column nfield counts a row's fields, and c0, c1… hold them.
const recoveredTable = "lost_and_found"

// The fields that a file holds of each row, with their types. A virtual column has none.
var (
	storedRunFields = strings.Split("id INTEGER, uid TEXT, command TEXT, version TEXT, encoder TEXT, solver TEXT, host TEXT, pid INTEGER, "+
		"started_at TEXT, updated_at TEXT, ended_at TEXT, ending TEXT, stored INTEGER, rejected INTEGER, skipped INTEGER", ", ")
	storedPuzzleFields = strings.Split("id INTEGER, type TEXT, width INTEGER, height INTEGER, seed TEXT, recipe TEXT, seed_number INTEGER, "+
		"difficulty TEXT, score INTEGER, clues INTEGER, fingerprint INTEGER, url TEXT, solution TEXT, run_id INTEGER, "+
		"cnf_variables INTEGER, cnf_clauses INTEGER, proof_micros INTEGER, proof_checked INTEGER, "+
		"step_count INTEGER, techniques TEXT, effort INTEGER", ", ")
)

// workloadFields is how many of the storedPuzzleFields schema 1 lacks.
const workloadFields = 3

// Salvage is [Writer.Merge] for a part that [Open] refuses as damaged. It takes
// the rows that the SQLite shell's .recover has put in a file that lacks a
// corpus's tables. Of any other such part it tells leftOut.
func (w *Writer) Salvage(ctx context.Context, path string, leftOut func(error)) (Merged, error) {
	part, err := OpenContext(ctx, path)
	if errors.Is(err, errRecovered) {
		file := resolve(path)
		part, err = &Corpus{connect(file, "mode=ro"), path, file}, nil
	}
	if err != nil {
		leftOut(corruptError{fmt.Errorf("it is too damaged to open, so nothing was taken from it: %w", err)})
		return Merged{}, ctx.Err()
	}
	defer part.Close()
	return w.Merge(ctx, part, leftOut)
}

// mergeRecovered tells runs and puzzles from other rows by their number of fields.
func (m *merger) mergeRecovered(ctx context.Context) error {
	widest, err := scalar[int](ctx, m.part.db, "SELECT count(*) FROM pragma_table_info(?) WHERE name GLOB 'c[0-9]*'", recoveredTable)
	if err != nil {
		return err
	}
	if widest >= len(storedRunFields) {
		if err := m.copyRuns(ctx, recoveredRows(storedRunFields, "id")); err != nil {
			return err
		}
	}
	withoutWorkload := storedPuzzleFields[:len(storedPuzzleFields)-workloadFields]
	if widest < len(withoutWorkload) {
		m.leftOut(errors.New("no puzzles are among its recovered rows"))
	}
	for i, fields := range [][]string{withoutWorkload, storedPuzzleFields} {
		if widest < len(fields) {
			break
		}
		m.version = schemaVersion(i + 1)
		// Recovered ids may repeat, so the rows are numbered afresh.
		if err := m.copyRows(ctx, recoveredRows(fields, "rowid"), math.MaxInt64); err != nil {
			return err
		}
	}
	return nil
}

// recoveredRows is a query for the recovered rows that have just these fields,
// under their names. Every value takes its column's type, so that a damaged
// row is refused by itself and does not end the query.
func recoveredRows(fields []string, id string) string {
	columns := []string{id + " AS id"}
	for i := 1; i < len(fields); i++ {
		name, kind, _ := strings.Cut(fields[i], " ")
		value := fmt.Sprintf("coalesce(c%d, '')", i)
		if name == "ended_at" { // may be NULL
			value = fmt.Sprint("c", i)
		}
		columns = append(columns, fmt.Sprintf("CAST(%s AS %s) AS %s", value, kind, name))
	}
	return fmt.Sprintf("(SELECT %s FROM %s WHERE nfield = %d)", strings.Join(columns, ", "), recoveredTable, len(fields))
}
