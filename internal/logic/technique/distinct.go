package technique

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// A board has at most maxDigits digits, and a box at most maxParts rows or columns.
const maxDigits, maxParts = 16, 4

// Distinct is the rule that every row, column and box of a square board holds
// each digit once. A cell's values are its candidates: the digits from 1 that it
// may still hold. It is most of a [logic.Model].
type Distinct struct {
	*logic.Solver
	digits logic.Values
	// box is the size that the tables below were made for.
	box puzzle.Size
	// houses has the boxes first, since people look there first, and then the rows and columns.
	houses                      []house
	boxes, lines, rows, columns []house
	// housesOf holds each cell's box, row and column, and peers their other cells.
	housesOf [][3]int
	peers    [][]logic.Cell

	// The hard techniques work these out afresh for a position.
	linePlaces linePlaces
	eitherOrs  [maxDigits + 1][]eitherOr
}

// house is a row, column or box.
type house struct {
	name  string
	cells []logic.Cell
	// splits holds the ways that other houses split it: a line by boxes, and a box by rows and by columns.
	splits [][]overlap
}

// DeclareCells declares the cells, each with every digit, on a board with boxes of a size.
func (d *Distinct) DeclareCells(box puzzle.Size) {
	d.digits = logic.Below(d.Width) << 1
	d.DeclareLayer(d.digits)
	if box != d.box {
		d.box = box
		d.findHouses()
		d.findOverlaps()
	}
}

func (d *Distinct) findHouses() {
	side := d.Width
	d.houses, d.housesOf = make([]house, 3*side), make([][3]int, d.Cells)
	d.boxes, d.lines = d.houses[:side], d.houses[side:]
	d.rows, d.columns = d.houses[side:2*side], d.houses[2*side:]
	for cell := range d.Cells {
		at := d.At[cell]
		box := at.Row/d.box.Height*(side/d.box.Width) + at.Col/d.box.Width
		d.housesOf[cell] = [3]int{box, side + at.Row, 2*side + at.Col}
		for _, h := range d.housesOf[cell] {
			d.houses[h].cells = append(d.houses[h].cells, cell)
		}
	}
	for i := range side {
		box := &d.boxes[i]
		box.name = fmt.Sprintf("the box from %v to %v", d.At[box.cells[0]], d.At[box.cells[side-1]])
		d.rows[i].name = fmt.Sprintf("row %d", i+1)
		d.columns[i].name = fmt.Sprintf("column %d", i+1)
	}
	d.peers = make([][]logic.Cell, d.Cells)
	for cell := range d.Cells {
		for other := range d.Cells {
			if d.arePeers(cell, other) {
				d.peers[cell] = append(d.peers[cell], other)
			}
		}
	}
}

// arePeers reports whether two different cells share a house.
func (d *Distinct) arePeers(a, b logic.Cell) bool {
	ofA, ofB := &d.housesOf[a], &d.housesOf[b]
	return a != b && (ofA[0] == ofB[0] || ofA[1] == ofB[1] || ofA[2] == ofB[2])
}

// Truth implements [logic.Model].
func (*Distinct) Truth(cell logic.Cell, solution puzzle.Solution) int { return solution[cell] }

// Answer implements [logic.Model].
func (d *Distinct) Answer(cell logic.Cell) int { return d.Value(cell) }

// Describe implements [logic.Model].
func (d *Distinct) Describe(cell logic.Var, digits logic.Values, holds bool) string {
	if holds {
		return fmt.Sprintf("%v is %s", d.At[cell], listNumbers(digits, "or"))
	}
	return fmt.Sprintf("%v is not %s", d.At[cell], listNumbers(digits, "or"))
}

// listNumbers words a set: "1, 2 or 5".
func listNumbers(numbers logic.Values, conjunction string) string {
	var words []string
	for number := range numbers.All() {
		words = append(words, strconv.Itoa(number))
	}
	return logic.Join(words, conjunction)
}

// NakedSingle serves as [logic.Method.LastValue].
var NakedSingle = logic.Named{Name: "naked single", Tier: puzzle.Easy,
	Tip: "When a cell's row, column and box hold every digit but one, that digit goes in the cell."}

// WhyNakedSingle serves as [logic.Method.WhyLast].
func (d *Distinct) WhyNakedSingle(cell logic.Cell, digit int) string {
	var unplaced logic.Values
	for other := range (d.digits &^ logic.Only(digit)).All() {
		if _, placed := d.RuledOutAtAGlance(cell, other); !placed {
			unplaced |= logic.Only(other)
		}
	}
	if unplaced == 0 {
		return fmt.Sprintf("Every other digit is already in the row, column or box of %v, so it is %d.", d.At[cell], digit)
	}
	return fmt.Sprintf("With %s ruled out of %v, and every other digit already in its row, column or box, it is %d.",
		listNumbers(unplaced, "and"), d.At[cell], digit)
}

// NoRepeat rules a placed digit out of the rest of its houses.
func (d *Distinct) NoRepeat() logic.Technique {
	return logic.Technique{
		Named: logic.Named{Name: "no repeat", Tier: puzzle.Easy,
			Tip: "Once a digit is placed, it can go nowhere else in its row, column or box."},
		Obvious: true,
		Wake: func(v logic.Var, due *logic.Subjects) {
			if !d.Open(v) {
				due.Add(int(v))
			}
		},
		Apply: func(subject int) {
			cell := logic.Cell(subject)
			if d.Open(cell) {
				return
			}
			d.excludeFrom(d.peers[cell], d.Domain(cell))
			d.Conclude(func() string {
				return fmt.Sprintf("With the %d in %v, no other cell of its row, column or box can be %[1]d.", d.Value(cell), d.At[cell])
			})
		},
	}
}

func (d *Distinct) excludeFrom(cells []logic.Cell, digits logic.Values) {
	for _, cell := range cells {
		d.Exclude(cell, digits)
	}
}

// HiddenSingle places a digit that has one cell left in a house.
func (d *Distinct) HiddenSingle() logic.Technique {
	return logic.Technique{
		Named: logic.Named{Name: "hidden single", Tier: puzzle.Easy,
			Tip: "Pick a digit and a row, column or box that lacks it: if only one cell there can take it, it goes in that cell."},
		Subjects: func() int { return len(d.houses) },
		Wake: func(v logic.Var, due *logic.Subjects) {
			for _, h := range &d.housesOf[v] {
				due.Add(h)
			}
		},
		Apply: func(subject int) { d.placeHiddenSingles(&d.houses[subject]) },
	}
}

func (d *Distinct) placeHiddenSingles(h *house) {
	var once, twice, placed logic.Values
	for _, cell := range h.cells {
		candidates := d.Domain(cell)
		twice |= once & candidates
		once |= candidates
		placed |= ifSingle(candidates)
	}
	if missing := d.digits &^ once; missing != 0 {
		d.Fail(func() string {
			return fmt.Sprintf("%s no place for the %d of %s.", d.whatLeaves(h, missing.First()), missing.First(), h.name)
		})
		return
	}
	for digit := range (once &^ twice &^ placed).All() {
		cell := h.cells[d.placesOf(h, digit).First()]
		d.Set(cell, digit)
		d.Conclude(func() string {
			return fmt.Sprintf("%s only %v for the %d of %s.", d.whatLeaves(h, digit), d.At[cell], digit, h.name)
		})
	}
}

// ifSingle returns the digit of a decided cell, or no digits.
func ifSingle(candidates logic.Values) logic.Values {
	if candidates.Several() {
		return 0
	}
	return candidates
}

// placesOf returns the indices of a house's cells that may hold a digit.
func (d *Distinct) placesOf(h *house, digit int) (places logic.Values) {
	for i, cell := range h.cells {
		places |= (d.Domain(cell) >> digit & 1) << i
	}
	return places
}

// cellsAt returns the cells at some indices of a house.
func (h *house) cellsAt(places logic.Values) (cells []logic.Cell) {
	for i := range places.All() {
		cells = append(cells, h.cells[i])
	}
	return cells
}

// whatLeaves begins a sentence with what keeps a digit from the empty cells of a
// house that cannot take it: "The 5s in r1c1 and r7c2 leave".
func (d *Distinct) whatLeaves(h *house, digit int) string {
	var blockers, ruledOut []logic.Cell
	for _, cell := range h.cells {
		if !d.Open(cell) || d.May(cell, digit) {
			continue
		}
		if blocker, placed := d.RuledOutAtAGlance(cell, digit); placed {
			blockers = append(blockers, logic.Cell(blocker))
		} else {
			ruledOut = append(ruledOut, cell)
		}
	}
	slices.Sort(blockers)
	blockers = slices.Compact(blockers)
	subject := "the digits already placed leave"
	if len(blockers) == 1 {
		subject = fmt.Sprintf("the %d in %s leaves", digit, d.List(blockers...))
	} else if len(blockers) > 1 {
		subject = fmt.Sprintf("the %ds in %s leave", digit, d.List(blockers...))
	}
	if len(ruledOut) > 0 {
		return fmt.Sprintf("With %d ruled out of %s, %s", digit, d.List(ruledOut...), subject)
	}
	return "T" + subject[1:]
}

// Marks serves as [logic.Method.Marks]: a digit that is ruled out of a cell is pencilled there.
func (*Distinct) Marks(cell logic.Var, digits logic.Values, holds bool) (marks []logic.PencilMark) {
	if holds {
		return nil
	}
	for digit := range digits.All() {
		marks = append(marks, logic.PencilMark{Kind: logic.RuledOut, Cell: cell, Value: digit})
	}
	return marks
}

// onEach returns a technique that looks at some houses in turn. Nearly every digit
// placed changes most houses, so waking them one by one would save nothing.
func onEach(houses *[]house, named logic.Named, look func(*house)) logic.Technique {
	return logic.Technique{Named: named, Apply: func(int) {
		for i := range *houses {
			look(&(*houses)[i])
		}
	}}
}

// cannotBe words the deduction in progress, which has ruled some digits out of cells.
func (d *Distinct) cannotBe(digits logic.Values) string {
	return fmt.Sprintf("%s cannot be %s", d.List(d.Concluded(d.digits)...), listNumbers(digits, "or"))
}
