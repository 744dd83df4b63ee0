package encode

import (
	"slices"

	"github.com/gridproof/gridproof/encode/internal/cnf"
)

// Cuts about cells are enough to connect the wall. But a wall also falls apart
// wherever islands, touching corner to corner or reaching the rim, close a ring;
// and one clause about a ring covers every shape that its islands can take.
var (
	nurikabeContact   = &cnf.Group{Says: "islands that touch at a corner are in contact, as is one on the rim with the outside", Redundant: true}
	nurikabeShortRing = &cnf.Group{Says: "a few contacts do not close a ring", Redundant: true}
	nurikabeRing      = &cnf.Group{Says: "cut: contacts do not close a ring", Redundant: true}
)

var inContact = &cnf.Meaning{Says: "islands {number} and {number} are in contact, counting clues in reading order and then the outside"}

// contacts is a graph of the islands and, last, the outside of the board. Each
// has the others that it may touch, with the literal that says it does.
type contacts [][]option

// contact returns the literal for a contact, adding it to the graph if it is new.
func (n *nurikabe) contact(a, b label) Lit {
	lit := find(n.contacts[a], b)
	if lit == cnf.False {
		lit = n.NewVar(inContact, int(a)+1, int(b)+1)
		n.contacts[a] = append(n.contacts[a], option{b, lit})
		n.contacts[b] = append(n.contacts[b], option{a, lit})
	}
	return lit
}

// shortRing is the most contacts in a ring that is ruled out in advance.
const shortRing = 4

// forbidShortRings builds the graph of contacts and rules out its shortest
// rings, as long as that adds no more than half to the formula.
func (n *nurikabe) forbidShortRings() {
	outside := label(len(n.homes))
	n.contacts = newLists[option](int(outside)+1, 8)
	touch := func(x, y option) { n.Add(nurikabeContact, -x.lit, -y.lit, n.contact(x.label, y.label)) }
	n.eachBlock(func(cell int) {
		n.eachRivalry(cell, cell+n.Width+1, touch)
		n.eachRivalry(cell+1, cell+n.Width, touch)
	})
	for cell := range n.sides {
		if n.onRim(cell) {
			for _, o := range n.options[cell] {
				touch(o, option{outside, cnf.True})
			}
		}
	}
	budget := n.Len() / 2
	for length := 3; length <= shortRing; length++ {
		rings, listed := n.contacts.rings(length, budget)
		if !listed {
			break
		}
		for clause := range slices.Chunk(rings, length) {
			n.Add(nurikabeShortRing, clause...)
		}
		budget -= len(rings) / length
	}
}

// rings lists the negated contacts of each ring of some length, unless there are
// over so many rings, or the search for them takes too long.
func (c contacts) rings(length, most int) (lits []Lit, listed bool) {
	const stepsPerRing = 16
	steps := stepsPerRing * most
	closing := make([]Lit, len(c)) // the contacts of the ring's first island
	islands, path := make([]label, 1, length), make([]Lit, 0, length)
	var extend func(islands []label, path []Lit)
	extend = func(islands []label, path []Lit) {
		for _, next := range c[islands[len(islands)-1]] {
			// A ring starts at its highest island, and goes first to the lower of that one's neighbours.
			steps--
			switch {
			case steps < 0 || len(lits) > most*length:
				return
			case next.label >= islands[0] || slices.Contains(islands, next.label):
			case len(islands) < length-1:
				extend(append(islands, next.label), append(path, -next.lit))
			case closing[next.label] != 0 && islands[1] < next.label:
				lits = append(append(lits, path...), -next.lit, -closing[next.label])
			}
		}
	}
	for first, others := range c {
		for _, o := range others {
			closing[o.label] = o.lit
		}
		islands[0] = label(first)
		extend(islands, path)
		for _, o := range others {
			closing[o.label] = 0
		}
	}
	return lits, steps >= 0 && len(lits) <= most*length
}

// cutRings grows a forest over the model's contacts, breadth first, and cuts
// off the ring that each contact left over would close.
func (n *nurikabe) cutRings(m Model) {
	depth := make([]int, len(n.contacts)) // from 1, once reached
	parent := make([]option, len(n.contacts))
	cutRing := func(a, b label, closing Lit) {
		clause := []Lit{-closing}
		for ; a != b; a = parent[a].label {
			if depth[a] < depth[b] {
				a, b = b, a
			}
			clause = append(clause, -parent[a].lit)
		}
		n.Add(nurikabeRing, clause...)
	}
	for root := range slices.Backward(n.contacts) {
		if depth[root] > 0 {
			continue
		}
		depth[root] = 1
		for queue := []label{label(root)}; len(queue) > 0; queue = queue[1:] {
			a := queue[0]
			for _, b := range n.contacts[a] {
				switch {
				case !m.Holds(b.lit) || b == parent[a]:
				case depth[b.label] == 0:
					depth[b.label], parent[b.label] = depth[a]+1, option{a, b.lit}
					queue = append(queue, b.label)
				case a < b.label:
					cutRing(a, b.label, b.lit)
				}
			}
		}
	}
}
