package webpage

import (
	"slices"
	"testing"

	"github.com/gridproof/gridproof/internal/explain"
	"github.com/gridproof/gridproof/proof"
	"github.com/gridproof/gridproof/puzzlink"
)

func TestThePartsOfAStepSayAndDrawAllOfIt(t *testing.T) {
	p, err := puzzlink.Parse("slither/10/10/c72338dl37di8d27253bi1ch2ci38183c7di81bl73328dd")
	if err != nil {
		t.Fatal(err)
	}
	proved, err := proof.Prove(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	steps, _, err := explain.Steps(t.Context(), p, proved.Solution)
	if err != nil {
		t.Fatal(err)
	}
	mostParts := 0
	for i, whole := range steps {
		var marks []explain.Mark
		var cells []explain.Cell
		words, parts := 0, partsOf(whole)
		for _, part := range parts {
			marks, cells, words = append(marks, part.Marks...), append(cells, part.Cells...), words+wordsOf(part)
		}
		if !slices.Equal(marks, whole.Marks) || !slices.Equal(cells, whole.Cells) || words != wordsOf(whole) {
			t.Errorf("step %d is %+v, but its parts are %+v", i+1, whole, parts)
		}
		mostParts = max(mostParts, len(parts))
	}
	if mostParts != 7 {
		t.Errorf("the step with six premises comes in %d parts", mostParts)
	}
}
