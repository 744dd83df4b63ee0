package technique

import "github.com/gridproof/gridproof/internal/logic"

// pieces is a [logic.Summary] of the connected groups of a [Connection]'s value,
// as a union-find forest. It knows a piece's size and its ways out without a flood.
type pieces struct {
	*Connection
	epoch   logic.Epoch
	nodes   []pieceNode // by cell
	tally   pieceTally
	history []pieceChange
}

// pieceNode is what is known at a cell. Only at a root are the counts kept up.
type pieceNode struct {
	// parent is a cell nearer to the root of the piece, or the root itself, or else openCell or otherValue.
	parent int32
	size   int32
	// exits counts the edges from the piece to open cells, and exitSum adds up those cells.
	exits   int32
	exitSum uint32
}

const openCell, otherValue = -1, -2

// pieceTally counts the pieces, and their cells.
type pieceTally struct {
	pieces, cells int32
}

// pieceChange is what to put back to undo a change of the board.
type pieceChange struct {
	change, cell int32
	node         pieceNode
	tally        pieceTally
}

// reset starts from the cells as they were declared.
func (p *pieces) reset(c *Connection) {
	p.Connection, p.epoch, p.tally = c, 0, pieceTally{}
	p.nodes = logic.Filled(p.nodes, c.Cells, pieceNode{parent: openCell})
	for cell := range c.Cells {
		if !c.Open(cell) {
			p.Add(0, cell)
		}
	}
	p.history = p.history[:0]
}

// now returns the pieces of the position.
func (p *pieces) now() *pieces {
	if p.epoch != p.Epoch() {
		p.epoch = p.Epoch()
		p.CatchUp(p)
	}
	return p
}

// Forget implements [logic.Summary].
func (p *pieces) Forget(change int) {
	kept := len(p.history)
	for ; kept > 0 && int(p.history[kept-1].change) >= change; kept-- {
		old := &p.history[kept-1]
		p.nodes[old.cell], p.tally = old.node, old.tally
	}
	p.history = p.history[:kept]
}

// Add implements [logic.Summary].
func (p *pieces) Add(change int, cell logic.Var) {
	if cell >= p.Cells || p.nodes[cell].parent != openCell {
		return
	}
	own := pieceNode{parent: int32(cell), size: 1}
	for _, next := range p.Adjacent[cell] {
		if parent := p.nodes[next].parent; parent == openCell {
			own.exits++
			own.exitSum += uint32(next)
		} else if parent != otherValue {
			beside := p.edit(change, p.rootOf(next))
			beside.exits--
			beside.exitSum -= uint32(cell)
		}
	}
	if !p.Is(cell, p.Value) {
		p.edit(change, cell).parent = otherValue
		return
	}
	*p.edit(change, cell) = own
	p.tally.pieces++
	p.tally.cells++
	for _, next := range p.Adjacent[cell] {
		if p.nodes[next].parent >= 0 {
			p.join(p.rootOf(cell), p.rootOf(next))
		}
	}
}

// edit returns a node to be changed, and keeps what it was.
func (p *pieces) edit(change int, cell logic.Cell) *pieceNode {
	p.history = append(p.history, pieceChange{int32(change), int32(cell), p.nodes[cell], p.tally})
	return &p.nodes[cell]
}

// join takes two roots that the change in hand has edited. The larger piece keeps its root, so that paths stay short.
func (p *pieces) join(a, b logic.Cell) {
	if a == b {
		return
	}
	large, small := &p.nodes[a], &p.nodes[b]
	if large.size < small.size {
		large, small = small, large
	}
	small.parent = large.parent
	large.size += small.size
	large.exits += small.exits
	large.exitSum += small.exitSum
	p.tally.pieces--
}

// rootOf takes a cell of a piece.
func (p *pieces) rootOf(cell logic.Cell) logic.Cell {
	for logic.Cell(p.nodes[cell].parent) != cell {
		cell = logic.Cell(p.nodes[cell].parent)
	}
	return cell
}

// has reports whether a cell is in the piece of a root.
func (p *pieces) has(root, cell logic.Cell) bool {
	return p.nodes[cell].parent >= 0 && p.rootOf(cell) == root
}

// soleExit returns the open neighbour of a root's piece, or [logic.Outside] if it has none. It reports false if there are several.
func (p *pieces) soleExit(root logic.Cell) (exit logic.Cell, confined bool) {
	const mostSides = 4
	node := p.nodes[root]
	if node.exits == 0 || node.exits > mostSides {
		return logic.Outside, node.exits == 0
	}
	// If every edge leads to one cell, that is their mean.
	exit = logic.Cell(node.exitSum / uint32(node.exits))
	if !p.Open(exit) {
		return logic.Outside, false
	}
	elsewhere := node.exits
	for _, next := range p.Adjacent[exit] {
		if p.has(root, next) {
			elsewhere--
		}
	}
	return exit, elsewhere == 0
}
