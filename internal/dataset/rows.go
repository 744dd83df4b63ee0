package dataset

import (
	"context"
	"io"
	"iter"

	"github.com/parquet-go/parquet-go"

	"github.com/gridproof/gridproof/internal/export"
	"github.com/gridproof/gridproof/internal/prompt"
	"github.com/gridproof/gridproof/store"
)

// row has the same fields in Parquet and in JSON. None is ever left out, since
// readers of tables take the columns from the first rows.
type row struct {
	prompt.Task
	Type        string   `json:"type"        parquet:"type"`
	Width       int64    `json:"width"       parquet:"width"`
	Height      int64    `json:"height"      parquet:"height"`
	URL         string   `json:"url"         parquet:"url"`
	Difficulty  string   `json:"difficulty"  parquet:"difficulty"`
	Score       int64    `json:"score"       parquet:"score"`
	Clues       int64    `json:"clues"       parquet:"clues"`
	Fingerprint string   `json:"fingerprint" parquet:"fingerprint"`
	Split       string   `json:"split"       parquet:"split"`
	Solution    [][]int  `json:"solution"    parquet:"solution,list" parquet-element:",list"`
	StepCount   *int64   `json:"step_count"  parquet:"step_count"`
	Techniques  []string `json:"techniques"  parquet:"techniques,list,optional"`
	Effort      *int64   `json:"effort"      parquet:"effort"`
}

type rowWithSteps struct {
	row
	Steps []step `json:"steps" parquet:"steps,list"`
}

func rowOf(r store.Record, split string) row {
	out := row{
		Task: prompt.For(r.Puzzle, r.Solution),
		Type: string(r.Puzzle.Type), Width: int64(r.Puzzle.Width), Height: int64(r.Puzzle.Height), URL: r.URL,
		Difficulty: r.Grade.Difficulty.String(), Score: int64(r.Grade.Score), Clues: int64(r.Clues),
		Fingerprint: r.Fingerprint.String(), Split: split, Solution: r.Solution.Rows(r.Puzzle.Size),
	}
	if w := r.Workload; w.Steps > 0 {
		out.StepCount, out.Techniques, out.Effort = new(int64(w.Steps)), w.Techniques, new(int64(w.Effort))
	}
	return out
}

func writeRows(ctx context.Context, w io.Writer, split string, records iter.Seq2[store.Record, error], options Options) error {
	if !options.Steps {
		return writeTable(w, options.Format, records, func(r store.Record) (row, error) { return rowOf(r, split), nil })
	}
	return writeTable(w, options.Format, records, func(r store.Record) (rowWithSteps, error) {
		path, err := export.Steps(ctx, r)
		return rowWithSteps{rowOf(r, split), stepsOf(path)}, err
	})
}

// rowGroupCells bounds the part of a Parquet file that is held in memory, by
// the cells of its boards: 5,000 rows at 10x10.
const rowGroupCells = 500_000

func writeTable[Row any](w io.Writer, format Format, records iter.Seq2[store.Record, error], rowOf func(store.Record) (Row, error)) error {
	each := func(write func(row Row, cells int) error) error {
		for record, err := range records {
			if err != nil {
				return err
			}
			row, err := rowOf(record)
			if err != nil {
				return err
			}
			if err := write(row, record.Puzzle.Area()); err != nil {
				return err
			}
		}
		return nil
	}
	if format == JSONLines {
		encoder := export.NewEncoder(w)
		return each(func(row Row, _ int) error { return encoder.Encode(row) })
	}

	// The least and greatest prompt of each page would fill the footer, and help no query.
	table := parquet.NewGenericWriter[Row](w, parquet.Compression(&parquet.Zstd),
		parquet.SkipPageBounds("prompt"), parquet.SkipPageBounds("board"), parquet.SkipPageBounds("answer"))
	held := 0
	err := each(func(row Row, cells int) error {
		_, err := table.Write([]Row{row})
		held += cells
		if err != nil || held < rowGroupCells {
			return err
		}
		held = 0
		return table.Flush()
	})
	if err != nil {
		return err
	}
	return table.Close()
}
