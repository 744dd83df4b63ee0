package dataset

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"iter"

	_ "github.com/mattn/go-sqlite3" // the driver

	"github.com/gridproof/gridproof/internal/export"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
	"github.com/gridproof/gridproof/store"
)

// spool holds the puzzles on disk, since none can be given a split until all
// have been counted. It is a temporary database, which SQLite removes however
// the process ends.
type spool struct {
	db     *sql.DB
	tx     *sql.Tx
	insert *sql.Stmt

	strata  []*stratum
	indexOf map[Kind]int
}

const spoolSchema = `
	CREATE TABLE puzzles (family INTEGER, url TEXT, stratum INTEGER, details BLOB, UNIQUE (family, url));
	CREATE TABLE families (family INTEGER PRIMARY KEY, split INTEGER)`

// details is what a row needs of a record besides its URL. The seed stays behind.
type details struct {
	Solution    puzzle.Solution
	Clues       int
	Fingerprint puzzle.Fingerprint
	Grade       puzzle.Grade
	Workload    puzzle.Workload
}

func openSpool() (*spool, error) {
	db, err := sql.Open("sqlite3", "")
	if err != nil {
		return nil, err
	}
	s := &spool{db: db, indexOf: map[Kind]int{}}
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

// add keeps a record, unless the very same clues have been added before.
func (s *spool) add(r store.Record) (isNew bool, err error) {
	kind := Kind{r.Type, r.Size, r.Grade.Difficulty}
	index, known := s.indexOf[kind]
	if !known {
		index = len(s.strata)
	}
	text, err := json.Marshal(details{r.Solution, r.Clues, r.Fingerprint, r.Grade, r.Workload})
	if err != nil {
		return false, err
	}
	result, err := s.insert.Exec(familyKey(r.Puzzle, r.Solution), r.URL, index, text)
	if err != nil {
		return false, err
	}
	if added, err := result.RowsAffected(); added == 0 {
		return false, err
	}
	if !known {
		s.indexOf[kind], s.strata = index, append(s.strata, &stratum{Kind: kind})
	}
	s.strata[index].Total++
	return true, nil
}

// divide gives every family its split, the largest first.
func (s *spool) divide(ctx context.Context, shares export.Split) error {
	var behind counts
	for _, stratum := range s.strata {
		stratum.quota = quotas(stratum.Total, shares, &behind)
	}
	assign, err := s.tx.Prepare("INSERT INTO families VALUES (?, ?)")
	if err != nil {
		return err
	}
	defer assign.Close()
	rows, err := s.tx.QueryContext(ctx, `
		SELECT family, json_group_object(stratum, puzzles)
		FROM (SELECT family, stratum, count(*) AS puzzles FROM puzzles NOT INDEXED GROUP BY family, stratum)
		GROUP BY family ORDER BY sum(puzzles) DESC, family`)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var key int64
		var text []byte
		var byStratum map[int]int
		if err := errors.Join(rows.Scan(&key, &text), json.Unmarshal(text, &byStratum)); err != nil {
			return err
		}
		var members family
		for index, count := range byStratum {
			members = append(members, member{s.strata[index], count})
		}
		if _, err := assign.Exec(key, members.place(shares)); err != nil {
			return err
		}
	}
	return rows.Err()
}

// records yields the puzzles of one split, in the order in which they were added.
func (s *spool) records(ctx context.Context, split int) iter.Seq2[store.Record, error] {
	return func(yield func(store.Record, error) bool) {
		rows, err := s.tx.QueryContext(ctx, `
			SELECT url, details FROM puzzles CROSS JOIN families USING (family) WHERE split = ? ORDER BY puzzles.rowid`, split)
		if err != nil {
			yield(store.Record{}, err)
			return
		}
		defer rows.Close()
		for rows.Next() {
			if !yield(scanRecord(rows)) {
				return
			}
		}
		if err := rows.Err(); err != nil {
			yield(store.Record{}, err)
		}
	}
}

func scanRecord(rows *sql.Rows) (r store.Record, err error) {
	var text []byte
	var d details
	if err := errors.Join(rows.Scan(&r.URL, &text), json.Unmarshal(text, &d)); err != nil {
		return r, err
	}
	r.Solution, r.Clues, r.Fingerprint, r.Grade, r.Workload = d.Solution, d.Clues, d.Fingerprint, d.Grade, d.Workload
	r.Puzzle, err = puzzlink.Parse(r.URL)
	return r, err
}
