package diagnose

import (
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// Fields is a report in JSON. A part that does not apply is left out, and one that found nothing is an empty list.
type Fields struct {
	OpenCells  []cellField `json:"open_cells,omitzero"`
	Repairs    []string    `json:"repairs,omitzero"`
	Conflict   []cellField `json:"conflict,omitzero"`
	SpareClues []cellField `json:"spare_clues,omitzero"`
	CutShort   []Part      `json:"cut_short,omitempty"`
}

type cellField struct {
	Row int `json:"row"`
	Col int `json:"col"`
}

// Fields gives the report on a draft in JSON.
func (r Report) Fields(draft puzzle.Puzzle) Fields {
	cells := func(indices []int) []cellField {
		fields := make([]cellField, len(indices))
		for i, index := range indices {
			fields[i] = cellField(draft.Cell(index))
		}
		return fields
	}
	f := Fields{CutShort: r.CutShort()}
	for _, part := range r.Parts {
		switch part {
		case OpenCells:
			f.OpenCells = cells(r.OpenCells)
		case Repairs:
			f.Repairs = make([]string, len(r.Repairs))
			for i, repair := range r.Repairs {
				f.Repairs[i] = puzzlink.Format(repair.Apply(draft))
			}
		case Conflict:
			f.Conflict = cells(r.Conflict)
		case SpareClues:
			f.SpareClues = cells(r.SpareClues)
		}
	}
	return f
}
