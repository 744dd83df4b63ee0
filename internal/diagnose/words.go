package diagnose

import (
	"fmt"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/descriptor"
	"github.com/gridproof/gridproof/internal/prove"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// Remark is a sentence of a diagnosis. If it marks cells, it goes with a drawing of its board.
type Remark struct {
	Text   string
	Board  puzzle.Puzzle
	Marked []int
}

// Remarks puts the report on a draft into words.
func (r Report) Remarks(draft puzzle.Puzzle) (remarks []Remark) {
	for i, part := range r.Parts {
		finished := i < r.Finished
		switch part {
		case OpenCells:
			remarks = append(remarks, Remark{r.openCellsText(draft, finished), draft, r.OpenCells})
		case Repairs:
			remarks = append(remarks, r.repairRemarks(draft, finished)...)
		case Conflict:
			remarks = append(remarks, Remark{r.conflictText(draft, finished), draft, r.Conflict})
		case SpareClues:
			remarks = append(remarks, Remark{r.spareCluesText(draft, finished), draft, r.SpareClues})
		}
	}
	if text := r.inapplicableText(draft); text != "" {
		remarks = append(remarks, Remark{Text: text})
	}
	if len(r.CutShort()) > 0 {
		remarks = append(remarks, Remark{Text: "the diagnosis was cut short: " + r.Reason})
	}
	return remarks
}

func (r Report) inapplicableText(draft puzzle.Puzzle) string {
	switch {
	case r.Verdict == prove.Multiple && !slices.Contains(r.Parts, Repairs):
		return draft.Type.Title() + " has no clues to add: move a border near the open cells"
	case r.Verdict == prove.None && len(r.Parts) == 0:
		return draft.Type.Title() + " has no clues that can be dropped one by one, so no conflict can be named"
	case r.Verdict == prove.Unique && len(r.Parts) == 0:
		return draft.Type.Title() + " has no clues that can be dropped one by one, so none is spare"
	default:
		return ""
	}
}

func (r Report) openCellsText(draft puzzle.Puzzle, finished bool) string {
	switch {
	case finished:
		return "all solutions agree but in " + marked(draft, r.OpenCells, "open cell")
	case len(r.OpenCells) == 0:
		return "no open cell was found yet"
	default:
		return "solutions differ in " + marked(draft, r.OpenCells, "open cell") + "; there may be more"
	}
}

func (r Report) repairRemarks(draft puzzle.Puzzle, finished bool) (remarks []Remark) {
	switch {
	case len(r.Repairs) > 0:
	case finished:
		return []Remark{{Text: "no repair was found that only adds clues: move or change one near the open cells"}}
	default:
		return []Remark{{Text: "no repair was found yet"}}
	}
	for i, repair := range r.Repairs {
		remark := Remark{Board: repair.Apply(draft)}
		var additions []string
		for _, e := range repair {
			additions = append(additions, describeEdit(draft, e))
			remark.Marked = append(remark.Marked, draft.Touched(e.Position)...)
		}
		remark.Text = fmt.Sprintf("repair %d, proved unique: add %s: %s", i+1, strings.Join(additions, ", "), puzzlink.Format(remark.Board))
		remarks = append(remarks, remark)
	}
	return remarks
}

func clueName(kind puzzle.ClueKind, clue puzzle.Clue) string {
	if name, found := descriptor.OfClue(kind).Editing.Names[clue]; found {
		return name
	}
	return `"` + kind.Text(clue) + `"`
}

func describeEdit(draft puzzle.Puzzle, e Edit) string {
	name, cells := clueName(draft.Type.ClueKind(), e.Clue), draft.Touched(e.Position)
	if len(cells) == 1 {
		return fmt.Sprintf("%s at %v", name, draft.Cell(cells[0]))
	}
	return fmt.Sprintf("%s between %v and %v", name, draft.Cell(cells[0]), draft.Cell(cells[len(cells)-1]))
}

func (r Report) conflictText(draft puzzle.Puzzle, finished bool) string {
	clues, how := marked(draft, r.Conflict, "clue"), howToDrop(draft)
	switch {
	case len(r.Conflict) == 0:
		return "there is no solution even with every clue " + how + ": the fault is in the layout"
	case !finished:
		return "there is no solution with just " + clues + ", and the others " + how + "; fewer may do"
	case len(r.Conflict) == 1:
		return "the conflict is " + clues + ": it has no solution even with the others " + how
	default:
		return "the conflict is " + clues + ": they have no solution even with the others " + how + ", and each is needed for that"
	}
}

func (r Report) spareCluesText(draft puzzle.Puzzle, finished bool) string {
	how := howToDrop(draft)
	switch {
	case len(r.SpareClues) == 0 && finished:
		return "no clue is spare: the puzzle is not unique with any one " + how
	case len(r.SpareClues) == 0:
		return "no spare clue was found yet"
	}
	text := "the puzzle stays unique with any one of its spare clues " + how + ": " + marked(draft, r.SpareClues, "clue")
	if !finished {
		text += "; there may be more"
	}
	return text
}

func howToDrop(draft puzzle.Puzzle) string {
	dropped := kindOf(draft).Dropped
	if dropped == puzzle.Blank {
		return "removed"
	}
	return "reduced to " + clueName(draft.Type.ClueKind(), dropped)
}

// mostNamed is the most cells that a sentence lists. The board shows them all.
const mostNamed = 8

// marked counts some cells, and names them if they are few.
func marked(draft puzzle.Puzzle, cells []int, noun string) string {
	text := fmt.Sprintf("the %d %ss marked *", len(cells), noun)
	if len(cells) == 1 {
		text = "the " + noun + " marked *"
	}
	if len(cells) > mostNamed {
		return text
	}
	var names []string
	for _, cell := range cells {
		names = append(names, draft.Cell(cell).String())
	}
	return text + " (" + strings.Join(names, " ") + ")"
}
