package technique

import (
	"fmt"
	"math"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// cuts is a depth-first search through the cells that may have the value, from
// one that has it. A cell is a cut vertex if some branch below it has no edge
// to a cell found before it.
type cuts struct {
	// links holds the cells that can be stepped to from each.
	links [][]logic.Cell
	found []int32 // when each cell was found, from 1, or else unfound or barred
	count int32
	// needed holds the open cut vertices with a known cell behind them.
	needed    []cut
	unreached []logic.Cell

	// shrunk holds the links of a board on which each piece has shrunk to its root, and linked the roots that have any.
	shrunk [][]logic.Cell
	linked logic.CellSet
}

// A cell that cannot have the value is barred, which as the latest of times needs no test of its own.
const unfound, barred = 0, math.MaxInt32

type cut struct {
	cell, behind logic.Cell
}

func (k *cuts) makeRoom(cells logic.Cell) {
	k.found = slices.Grow(k.found[:0], int(cells))[:cells]
	k.shrunk = slices.Grow(k.shrunk[:0], int(cells))[:cells]
}

func (k *cuts) begin(links [][]logic.Cell) { k.links, k.count, k.needed = links, 0, k.needed[:0] }

// Bottleneck gives the value to an open cell that every route between two of its
// cells must cross, and denies it to those that no route reaches.
func (c *Connection) Bottleneck() logic.Technique {
	return logic.Technique{
		Named: logic.Named{Name: "bottleneck", Tier: puzzle.Medium,
			Tip: fmt.Sprintf("Look for a cell that every route between two pieces of %s has to cross.", c.Noun)},
		Apply: func(int) { c.findBottlenecks() },
	}
}

func (c *Connection) findBottlenecks() {
	if c.pieces.now().tally.pieces == 0 || c.hasNoBottleneck() {
		return
	}
	root := logic.Cell(0)
	for !c.Is(root, c.Value) {
		root++
	}
	k := &c.cuts
	passable := c.beginSearch()
	c.search(root)
	k.unreached = k.unreached[:0]
	for cell := logic.Cell(0); len(k.unreached) < passable-int(k.count); cell++ {
		if k.found[cell] == unfound {
			k.unreached = append(k.unreached, cell)
		}
	}
	for _, cell := range k.unreached {
		if !c.Open(cell) {
			c.Fail(func() string {
				return fmt.Sprintf("The %s at %v is cut off from that at %v.", c.Noun, c.At[cell], c.At[root])
			})
			return
		}
	}
	for _, needed := range k.needed {
		c.Set(needed.cell, c.Value)
		c.Conclude(func() string {
			return fmt.Sprintf("The %s at %v can join that at %v only through %v.", c.Noun, c.At[needed.behind], c.At[root], c.At[needed.cell])
		})
	}
	for _, cell := range k.unreached {
		c.Set(cell, 1-c.Value)
	}
	c.Conclude(func() string {
		cells := c.Concluded(logic.Below(2))
		which := "it"
		if len(cells) > 1 {
			which = "each"
		}
		return fmt.Sprintf("The %s at %v has no route to %s, so %s %s.", c.Noun, c.At[root], c.ListOr(cells...), which, c.States[1-c.Value])
	})
}

// hasNoBottleneck also requires every cell to be reached. It searches the open cells and
// the roots of the pieces beside them, which on a board that is nearly solved are few.
func (c *Connection) hasNoBottleneck() bool {
	k, p := &c.cuts, &c.pieces
	k.begin(k.shrunk)
	k.linked.Reset(c.Cells)
	start, toReach := logic.Outside, p.tally.pieces
	for i, node := range p.nodes {
		if node.parent != openCell {
			continue
		}
		cell, links := logic.Cell(i), k.shrunk[i][:0]
		for _, next := range c.Adjacent[cell] {
			switch p.nodes[next].parent {
			case otherValue:
			case openCell:
				links = append(links, next)
			default:
				start = p.rootOf(next)
				if !k.linked.Has(start) {
					k.linked.Add(start)
					k.shrunk[start], k.found[start] = k.shrunk[start][:0], unfound
				}
				links, k.shrunk[start] = append(links, start), append(k.shrunk[start], cell)
			}
		}
		k.shrunk[cell], k.found[cell] = links, unfound
		toReach++
	}
	if start == logic.Outside {
		return false
	}
	c.search(start)
	return len(k.needed) == 0 && k.count == toReach
}

// beginSearch returns how many cells may have the value.
func (c *Connection) beginSearch() (passable int) {
	k := &c.cuts
	k.begin(c.Adjacent)
	board, value, found := &c.Board, logic.Only(c.Value), k.found
	for cell := range found {
		state := int32(barred)
		if board.Domain(logic.Cell(cell))&value != 0 {
			state = unfound
			passable++
		}
		found[cell] = state
	}
	return passable
}

// search returns the earliest cell that a branch has an edge to, and a cell in
// the branch that is known to have the value, or [logic.Outside].
func (c *Connection) search(cell logic.Cell) (earliest int32, known logic.Cell) {
	k := &c.cuts
	k.count++
	k.found[cell] = k.count
	earliest, known = k.count, cell
	open := c.Open(cell)
	if open {
		known = logic.Outside
	}
	for _, next := range k.links[cell] {
		reaches := k.found[next]
		if reaches == unfound {
			var behind logic.Cell
			reaches, behind = c.search(next)
			if open && behind != logic.Outside && reaches >= k.found[cell] {
				k.needed = append(k.needed, cut{cell, behind})
			}
			if known == logic.Outside {
				known = behind
			}
		}
		earliest = min(earliest, reaches)
	}
	return earliest, known
}
