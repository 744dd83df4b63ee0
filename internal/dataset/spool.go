package dataset

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"encoding/binary"
	"encoding/json"
	"errors"
	"iter"

	_ "github.com/mattn/go-sqlite3" // the driver

	"github.com/gridproof/gridproof/internal/entry"
	"github.com/gridproof/gridproof/internal/prompt"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
	"github.com/gridproof/gridproof/store"
)

// spool holds the puzzles on disk, since a later one may show that an earlier
// one has to be left out. It is a temporary database, which SQLite removes
// however the process ends.
type spool struct {
	db     *sql.DB
	tx     *sql.Tx
	insert *sql.Stmt
}

const spoolSchema = "CREATE TABLE puzzles (solution_key INTEGER, split INTEGER, url TEXT, details BLOB, UNIQUE (solution_key, split, url))"

// details is what the rows and the card need of an entry besides its URL.
type details struct {
	Kind              kind
	Score, Clues      int
	Solution          puzzle.Solution
	Fingerprint       puzzle.Fingerprint
	Workload          puzzle.Workload
	Seed              seedClass
	Checked, Supplied bool
}

func openSpool() (*spool, error) {
	db, err := sql.Open("sqlite3", "")
	if err != nil {
		return nil, err
	}
	s := &spool{db: db}
	s.tx, err = db.Begin()
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	_, err = s.tx.Exec(spoolSchema)
	if err == nil {
		s.insert, err = s.tx.Prepare("INSERT OR IGNORE INTO puzzles VALUES (?, ?, ?, ?)")
	}
	if err != nil {
		s.close()
		return nil, err
	}
	return s, nil
}

func (s *spool) close() {
	_ = s.tx.Rollback()
	_ = s.db.Close()
}

// add keeps an entry, unless the very same clues have been added before.
func (s *spool) add(e entry.Entry, split int) (isNew bool, err error) {
	text, err := json.Marshal(details{
		Kind: kind{e.Type, e.Size, e.Grade.Difficulty}, Score: e.Grade.Score, Clues: e.Clues, Solution: e.Solution,
		Fingerprint: e.Fingerprint, Workload: e.Workload, Seed: classOf(e.Key), Checked: e.Proof.Checked, Supplied: e.Supplied,
	})
	if err != nil {
		return false, err
	}
	result, err := s.insert.Exec(solutionKey(e.Puzzle, e.Solution), split, e.URL, text)
	if err != nil {
		return false, err
	}
	added, err := result.RowsAffected()
	return added > 0, err
}

// solutionKey is equal for solutions of which one would give the other away.
func solutionKey(p puzzle.Puzzle, solution puzzle.Solution) int64 {
	var text []byte
	for _, value := range prompt.LeastImage(p, solution) {
		text = binary.AppendVarint(text, int64(value))
	}
	sum := sha256.Sum256(text)
	return int64(binary.BigEndian.Uint64(sum[:]))
}

// records yields the puzzles of one split in the order in which they were added,
// but for those whose solution is in an earlier split. It shows each to count.
func (s *spool) records(ctx context.Context, split int, count func(details)) iter.Seq2[store.Record, error] {
	return func(yield func(store.Record, error) bool) {
		rows, err := s.tx.QueryContext(ctx, `SELECT url, details FROM puzzles AS p WHERE +split = ?1
			AND (?1 = 0 OR NOT EXISTS (SELECT 1 FROM puzzles WHERE solution_key = p.solution_key AND split < ?1)) ORDER BY rowid`, split)
		if err != nil {
			yield(store.Record{}, err)
			return
		}
		defer rows.Close()
		for rows.Next() {
			if !yield(scanRecord(rows, count)) {
				return
			}
		}
		if err := rows.Err(); err != nil {
			yield(store.Record{}, err)
		}
	}
}

func scanRecord(rows *sql.Rows, count func(details)) (r store.Record, err error) {
	var text []byte
	var d details
	if err := errors.Join(rows.Scan(&r.URL, &text), json.Unmarshal(text, &d)); err != nil {
		return r, err
	}
	count(d)
	r.Solution, r.Clues, r.Fingerprint, r.Workload = d.Solution, d.Clues, d.Fingerprint, d.Workload
	r.Grade = puzzle.Grade{Difficulty: d.Kind.Difficulty, Score: d.Score}
	r.Puzzle, err = puzzlink.Parse(r.URL)
	return r, err
}
