package webpage

import (
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/explain"
)

// wholeStepWords is the longest step that one hint gives whole. A lower limit asks for more clicks and less reading.
const wholeStepWords = 60

// partsOf cuts a long step after each premise that draws something, so that
// the board can show what one part found before the next part rests on it.
func partsOf(whole explain.Step) (parts []explain.Step) {
	if wordsOf(whole) <= wholeStepWords {
		return []explain.Step{whole}
	}
	var undrawn []explain.Reason
	for _, premise := range whole.Premises {
		if len(premise.Draws) == 0 {
			undrawn = append(undrawn, premise)
			continue
		}
		parts = append(parts, partOf(undrawn, premise, nil))
		undrawn = nil
	}
	return append(parts, partOf(undrawn, whole.Reason, whole.Cells))
}

func partOf(premises []explain.Reason, reason explain.Reason, cells []explain.Cell) explain.Step {
	part := explain.Step{Reason: reason, Premises: premises, Cells: cells, Marks: reason.Draws}
	for _, r := range append(slices.Clip(premises), reason) {
		for _, at := range r.RestsOn {
			isDecided := slices.ContainsFunc(cells, func(c explain.Cell) bool { return c.Row == at.Row && c.Col == at.Col })
			if !isDecided && !slices.Contains(part.Because, at) {
				part.Because = append(part.Because, at)
			}
		}
	}
	return part
}

func wordsOf(s explain.Step) int {
	count := len(strings.Fields(s.Why))
	for _, premise := range s.Premises {
		count += len(strings.Fields(premise.Why))
	}
	return count
}
