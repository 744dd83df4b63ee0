package encode

import (
	"slices"

	"github.com/gridproof/gridproof/encode/internal/cnf"
)

var inCluster = &cnf.Meaning{Says: "one of a cluster of {number} cells that all touch is marked, the first being {cell}"}

// touch reports whether two cells share an edge or a corner.
func (b *board) touch(cell, other int) bool {
	first, second := b.Cell(cell), b.Cell(other)
	return max(first.Row-second.Row, second.Row-first.Row, first.Col-second.Col, second.Col-first.Col) == 1
}

// countSpaced requires so many of some cells to be marked, where other clauses
// keep two of them that touch from both being so. A cluster of cells that all
// touch counts as one, which shows a solver at once how few marks fit.
func (b *board) countSpaced(group *cnf.Group, count int, marked shading, cells []int) {
	if count <= 1 {
		b.Exactly(group, count, marked.at(cells))
		return
	}
	var clusters [][]int
	for _, cell := range cells {
		fits := func(cluster []int) bool {
			return !slices.ContainsFunc(cluster, func(other int) bool { return !b.touch(cell, other) })
		}
		switch i := slices.IndexFunc(clusters, fits); {
		case marked[cell] == cnf.False:
		case i < 0:
			clusters = append(clusters, append(make([]int, 0, 4), cell))
		default:
			clusters[i] = append(clusters[i], cell)
		}
	}
	lits := make([]Lit, len(clusters))
	for i, cluster := range clusters {
		lits[i] = b.anyMarked(group, marked, cluster)
	}
	b.Exactly(group, count, lits)
}

// anyMarked returns a literal that holds just if a cell of the cluster is marked.
func (b *board) anyMarked(group *cnf.Group, marked shading, cluster []int) Lit {
	if len(cluster) == 1 {
		return marked[cluster[0]]
	}
	some, members := b.NewVar(inCluster, len(cluster), cluster[0]), marked.at(cluster)
	for _, member := range members {
		b.Add(group, -member, some)
	}
	b.Add(group, append(members, -some)...)
	return some
}
