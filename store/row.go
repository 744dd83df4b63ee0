package store

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

const (
	// rowsPerInsert spreads the cost of a statement over many rows.
	rowsPerInsert = 64
	// The cache follows the size of a commit, as it need only hold the pages that
	// one changes. A fixed large one would fill up slowly all night.
	leastCachePages, mostCachePages = 1000, 16_000
)

// row is a record as the table holds it.
type row struct {
	Key
	id                 int64
	difficulty         string
	score, clues       int64
	fingerprint        int64
	url, solution      string
	run                int64
	variables, clauses int64
	micros, checked    int64
	// The workload has no steps where the table has NULLs.
	steps, effort int64
	techniques    string
}

const firstColumns = `type, width, height, seed, recipe, difficulty, score, clues, fingerprint, url, solution,
	run_id, cnf_variables, cnf_clauses, proof_micros, proof_checked`

// hasKey is the condition that takes a key's keyValues.
const hasKey = "(type, width, height, seed, recipe) = (?1, ?2, ?3, ?4, ?5)"

func (k Key) keyValues() []any { return []any{k.Type, k.Size.Width, k.Size.Height, k.Seed, k.Recipe} }

const writtenColumns = firstColumns + ", step_count, techniques, effort"

func (v schemaVersion) readColumns() string {
	return fmt.Sprintf("%s, coalesce(%s, 0), coalesce(%s, '[]'), coalesce(%s, 0), id",
		firstColumns, v.workload("step_count"), v.workload("techniques"), v.workload("effort"))
}

// fields returns the destinations for a scan of readColumns.
func (r *row) fields() []any {
	return []any{&r.Type, &r.Size.Width, &r.Size.Height, &r.Seed, &r.Recipe, &r.difficulty, &r.score, &r.clues,
		&r.fingerprint, &r.url, &r.solution, &r.run, &r.variables, &r.clauses, &r.micros, &r.checked,
		&r.steps, &r.techniques, &r.effort, &r.id}
}

// appendValues appends the arguments for an insert of writtenColumns.
func (r *row) appendValues(args []any) []any {
	args = append(args, string(r.Type), int64(r.Size.Width), int64(r.Size.Height), r.Seed, r.Recipe, r.difficulty, r.score, r.clues,
		r.fingerprint, r.url, r.solution, r.run, r.variables, r.clauses, r.micros, r.checked)
	if r.steps == 0 {
		return append(args, nil, nil, nil)
	}
	return append(args, r.steps, r.techniques, r.effort)
}

func (r *Record) row(run int64) row {
	encoded := row{
		Key: r.Key, difficulty: r.Grade.Difficulty.String(), score: int64(r.Grade.Score), clues: int64(r.Clues),
		fingerprint: int64(r.Fingerprint), url: r.URL, solution: jsonList(r.Solution.Rows(r.Size)), run: run,
		variables: int64(r.Proof.Variables), clauses: int64(r.Proof.Clauses), micros: r.Proof.Time.Microseconds(),
		steps: int64(r.Workload.Steps), techniques: jsonList(r.Workload.Techniques), effort: int64(r.Workload.Effort),
	}
	if r.Proof.Checked {
		encoded.checked = 1
	}
	return encoded
}

// record decodes the row. With a [*DamageError] it returns as much as it could read.
func (r *row) record() (Record, error) {
	record := Record{
		Key: r.Key, URL: r.url, Clues: int(r.clues), Fingerprint: puzzle.Fingerprint(r.fingerprint),
		Grade: puzzle.Grade{Score: int(r.score)},
		Proof: Proof{int(r.variables), int(r.clauses), time.Duration(r.micros) * time.Microsecond, r.checked != 0},
	}
	var badPuzzle, badSolution, badDifficulty, badWorkload error
	record.Puzzle, badPuzzle = r.puzzle()
	record.Solution, badSolution = r.cells()
	record.Grade.Difficulty, badDifficulty = puzzle.ParseDifficulty(r.difficulty)
	record.Workload, badWorkload = r.workload()
	// The first release wrote no slash after a body that ends in a sign.
	if badPuzzle == nil && strings.HasSuffix(r.url, ".") && puzzlink.Format(record.Puzzle) == r.url+"/" {
		record.URL += "/"
	}
	if cause := cmp.Or(badPuzzle, badSolution, badDifficulty, badWorkload); cause != nil {
		return record, &DamageError{r.Key, cause}
	}
	return record, nil
}

// check returns a [*DamageError] unless the row is as a writer stores one: its
// solution obeys the rules, and every column that follows from another agrees with it.
func (r *row) check() error {
	record, err := r.record()
	if err != nil {
		return err
	}
	if err := cmp.Or(record.Check(), record.validate()); err != nil {
		return err
	}
	switch p := record.Puzzle; {
	case !utf8.ValidString(r.Recipe + r.techniques):
		err = errors.New("its recipe or techniques are not text")
	case record.URL != puzzlink.Format(p):
		err = errors.New("its URL is not in the standard form")
	case record.Clues != p.ClueCount():
		err = errors.New("its count of clues is not its puzzle's")
	case record.Fingerprint != p.Fingerprint():
		err = errors.New("its fingerprint is not its puzzle's")
	case min(r.variables, r.clauses, r.micros, r.checked) < 0 || r.checked > 1:
		err = errors.New("the figures of its proof are impossible")
	default:
		return nil
	}
	return &DamageError{r.Key, err}
}

func (r *row) puzzle() (puzzle.Puzzle, error) {
	p, err := puzzlink.Parse(r.url)
	if err != nil {
		return p, fmt.Errorf("its URL cannot be read: %w", err)
	}
	if p.Type != r.Type || p.Size != r.Size {
		return p, fmt.Errorf("its type or size differs from its URL's, %v", p)
	}
	return p, nil
}

func (r *row) cells() (puzzle.Solution, error) {
	var rows [][]int
	if err := json.Unmarshal([]byte(r.solution), &rows); err != nil {
		return nil, fmt.Errorf("its solution cannot be read: %w", err)
	}
	s, err := puzzle.SolutionFromRows(r.Size, rows)
	if err != nil {
		return nil, fmt.Errorf("its solution %w", err)
	}
	return s, nil
}

func (r *row) workload() (puzzle.Workload, error) {
	if r.steps == 0 {
		return puzzle.Workload{}, nil
	}
	w := puzzle.Workload{Steps: int(r.steps), Effort: int(r.effort)}
	if err := json.Unmarshal([]byte(r.techniques), &w.Techniques); err != nil {
		return w, fmt.Errorf("its techniques cannot be read: %w", err)
	}
	return w, nil
}

// insertRows adds the rows whose keys are new, and returns how many those were.
func insertRows(ctx context.Context, tx *sql.Tx, rows []row) (int64, error) {
	if _, err := tx.ExecContext(ctx, fmt.Sprint("PRAGMA cache_size = ", min(leastCachePages+len(rows), mostCachePages))); err != nil {
		return 0, err
	}
	var inserted int64
	var statement *sql.Stmt
	var args []any
	for chunk := range slices.Chunk(rows, rowsPerInsert) {
		args = args[:0]
		for i := range chunk {
			args = chunk[i].appendValues(args)
		}
		if statement == nil || len(chunk) < rowsPerInsert {
			// With OR IGNORE a statement cannot abort halfway, so SQLite keeps no
			// journal of the pages that it touches.
			values := repeated("("+repeated("?", len(args)/len(chunk))+")", len(chunk))
			var err error
			statement, err = tx.PrepareContext(ctx, "INSERT OR IGNORE INTO puzzles ("+writtenColumns+") VALUES "+values)
			if err != nil {
				return 0, err
			}
		}
		result, err := statement.ExecContext(ctx, args...)
		if err != nil {
			return 0, err
		}
		count, _ := result.RowsAffected()
		inserted += count
	}
	return inserted, nil
}
