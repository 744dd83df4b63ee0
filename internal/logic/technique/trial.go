package technique

import (
	"fmt"

	"github.com/gridproof/gridproof/internal/logic"
)

// Trial is a few open cells that a pattern would fill together. A technique pictures
// them, and looks for a rule that they break on the spot. Nothing follows from them further.
type Trial struct {
	Shading
	// Pictured lists the cells. The first implies the others.
	Pictured []logic.Cell
	// filled holds those of each value.
	filled [2]logic.CellSet
}

// Fault is a broken rule, in words that take the name of a cell. The zero value is none.
type Fault struct {
	Words string
	Cell  logic.Cell
}

// Begin starts a trial with an open cell.
func (t *Trial) Begin(cell logic.Cell, value int) {
	t.Pictured = t.Pictured[:0]
	t.filled[Shaded].Reset(t.Cells)
	t.filled[Unshaded].Reset(t.Cells)
	t.Add(cell, value)
}

// Add pictures another cell, if it is open and not pictured yet.
func (t *Trial) Add(cell logic.Cell, value int) {
	if t.Open(cell) && !t.filled[Shaded].Has(cell) && !t.filled[Unshaded].Has(cell) {
		t.Pictured = append(t.Pictured, cell)
		t.filled[value].Add(cell)
	}
}

// Shows reports whether a cell has a value, on the board or in the trial.
func (t *Trial) Shows(cell logic.Cell, value int) bool {
	return cell != logic.Outside && (t.Is(cell, value) || t.filled[value].Has(cell))
}

// valueOf returns the value of a pictured cell.
func (t *Trial) valueOf(cell logic.Cell) int {
	if t.filled[Shaded].Has(cell) {
		return Shaded
	}
	return Unshaded
}

var blockFaults = [2]string{
	Shaded:   "the 2×2 block with its top left at %v would be all shaded",
	Unshaded: "the 2×2 block with its top left at %v would be all unshaded",
}

// BlockFault finds a 2×2 block of one value with a pictured cell in it.
func (t *Trial) BlockFault(cell logic.Cell) Fault {
	value, ring := t.valueOf(cell), &t.Ring[cell]
	for corner := 1; corner < 8; corner += 2 {
		a, b, c := ring[corner-1], ring[corner], ring[(corner+1)%8]
		if t.Shows(b, value) && t.Shows(a, value) && t.Shows(c, value) {
			return Fault{blockFaults[value], min(cell, a, b, c)}
		}
	}
	return Fault{}
}

// Judge gives the first cell its other value if there is a fault at any that is
// pictured. The hint starts with the sentence that says why they go together.
func (t *Trial) Judge(faultAt func(logic.Cell) Fault, together func() string) {
	for _, cell := range t.Pictured {
		fault := faultAt(cell)
		if fault == (Fault{}) {
			continue
		}
		first := t.Pictured[0]
		value := 1 - t.valueOf(first)
		t.Set(first, value)
		t.Conclude(func() string {
			return fmt.Sprintf("%s Then %s, so %v %s.", together(), fmt.Sprintf(fault.Words, t.At[fault.Cell]), t.At[first], t.States[value])
		})
		return
	}
}
