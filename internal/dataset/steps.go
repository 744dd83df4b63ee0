package dataset

import "github.com/gridproof/gridproof/internal/explain"

// step is an [explain.Step] in the types that a table can hold.
type step struct {
	reason
	Cells    []decidedCell `json:"cells"    parquet:"cells,list"`
	Marks    []mark        `json:"marks" parquet:"marks,list"`
	Because  []cell        `json:"because"  parquet:"because,list"`
	Premises []reason      `json:"premises" parquet:"premises,list"`
}

type reason struct {
	Technique string `json:"technique" parquet:"technique"`
	Tier      string `json:"tier"      parquet:"tier"`
	Why       string `json:"why"       parquet:"why"`
}

type cell struct {
	Row int64 `json:"row" parquet:"row"`
	Col int64 `json:"col" parquet:"col"`
}

type decidedCell struct {
	Name string `json:"name" parquet:"name"`
	cell
	Value int64 `json:"value" parquet:"value"`
}

// mark has null for the side or the value where its kind has none.
type mark struct {
	cell
	Kind  string  `json:"mark" parquet:"mark"`
	Side  *string `json:"side" parquet:"side"`
	Value *int64  `json:"value" parquet:"value"`
}

func markOf(m explain.Mark) mark {
	out := mark{cell: cell{int64(m.Row), int64(m.Col)}, Kind: string(m.Kind)}
	if m.Side != "" {
		out.Side = &m.Side
	}
	if m.Value != nil {
		out.Value = new(int64(*m.Value))
	}
	return out
}

func stepsOf(path []explain.Step) []step {
	reasonOf := func(r explain.Reason) reason { return reason{r.Technique, r.Tier.String(), r.Why} }
	return convert(path, func(s explain.Step) step {
		return step{
			reason:   reasonOf(s.Reason),
			Premises: convert(s.Premises, reasonOf),
			Marks:    convert(s.Marks, markOf),
			Cells: convert(s.Cells, func(c explain.Cell) decidedCell {
				return decidedCell{c.Name, cell{int64(c.Row), int64(c.Col)}, int64(c.Value)}
			}),
			Because: convert(s.Because, func(p explain.Place) cell { return cell{int64(p.Row), int64(p.Col)} }),
		}
	})
}

// convert never returns nil, which JSON would write as null and Parquet as an empty list.
func convert[From, To any](from []From, one func(From) To) []To {
	to := make([]To, len(from))
	for i, item := range from {
		to[i] = one(item)
	}
	return to
}
