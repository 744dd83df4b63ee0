package logic

import "slices"

// Var is a variable, numbered from 0 in order of declaration.
type Var int

// Board holds the variables of one puzzle, and can undo what was done to them.
// Conclusions do not show in the domains until the engine commits them.
type Board struct {
	*Grid
	domains []Values
	places  []Cell // where each variable lies
	open    int    // cells with several values
	epoch   Epoch

	next    []Values // the domains as they will be after the next commit
	pending []Var    // where next and domains differ
	broken  bool     // some rule cannot be met
	closed  bool     // takes no more conclusions before the next commit

	trail     []change
	summaries []summarised

	// While the board is watched, it lists the narrowings of the deduction in progress.
	watched    bool
	narrowings []narrowing
}

// change is an entry of the trail: a variable and the domain that it had.
type change struct {
	Var
	was Values
}

// narrowing is one conclusion about one variable.
type narrowing struct {
	Var
	// was is the domain before, and keep the values that the conclusion allows.
	was, keep Values
	// chosen is set if the conclusion names the value, rather than ruling others out.
	chosen bool
}

func (n narrowing) now() Values { return n.was & n.keep }

// excluded returns the values that the conclusion rules out.
func (n narrowing) excluded() Values {
	if n.chosen {
		return ^n.keep
	}
	return n.was &^ n.keep
}

// decides reports whether a narrowing names the value of a cell.
func (b *Board) decides(n narrowing) bool { return n.chosen && n.Var < b.Cells }

// Epoch numbers the positions of a board. The zero value is none of them.
type Epoch uint64

// Epoch changes whenever a domain does, so that techniques can share what they
// have worked out about the position, and know when it is stale.
func (b *Board) Epoch() Epoch { return b.epoch }

// Declare adds a variable that lies in or beside a cell. A model declares the
// cells first, in reading order.
func (b *Board) Declare(place Cell, domain Values) Var {
	b.domains, b.places = append(b.domains, domain), append(b.places, place)
	return Var(len(b.domains) - 1)
}

// DeclareLayer adds a variable for each cell, and returns the first.
func (b *Board) DeclareLayer(domain Values) Var {
	first := Var(len(b.domains))
	for cell := range b.Cells {
		b.Declare(cell, domain)
	}
	return first
}

// Declared returns a copy of the domains as they were declared.
func (b *Board) Declared() []Values {
	domains := slices.Clone(b.domains)
	for _, c := range slices.Backward(b.trail) {
		domains[c.Var] = c.was
	}
	return domains
}

// Place returns the cell that a variable was declared with.
func (b *Board) Place(v Var) Cell { return b.places[v] }

// Domain returns the values that a variable may still take.
func (b *Board) Domain(v Var) Values { return b.domains[v] }

// May reports whether a variable may still take a value.
func (b *Board) May(v Var, value int) bool { return b.domains[v].Has(value) }

// Is reports whether a variable is known to have a value.
func (b *Board) Is(v Var, value int) bool { return b.domains[v] == Only(value) }

// Open reports whether a variable has several values left.
func (b *Board) Open(v Var) bool { return b.domains[v].Several() }

// Value returns the value of a variable that is not open.
func (b *Board) Value(v Var) int { return b.domains[v].First() }

// OpenCells counts the cells that are not decided. It is for builders: the search for causes does not keep it up.
func (b *Board) OpenCells() int { return b.open }

// Solved reports whether every cell is decided.
func (b *Board) Solved() bool { return b.open == 0 && !b.broken }

// Set concludes that a variable has a value.
func (b *Board) Set(v Var, value int) {
	if b.next[v] != Only(value) {
		b.narrow(v, Only(value), true)
	}
}

// Exclude concludes that a variable has none of some values.
func (b *Board) Exclude(v Var, values Values) {
	if b.next[v]&values != 0 {
		b.narrow(v, ^values, false)
	}
}

func (b *Board) narrow(v Var, keep Values, chosen bool) {
	if b.broken || b.closed {
		return
	}
	was := b.next[v]
	if was == b.domains[v] {
		b.pending = append(b.pending, v)
	}
	b.next[v], b.broken = was&keep, was&keep == 0
	if b.watched {
		b.narrowings = append(b.narrowings, narrowing{v, was, keep, chosen})
	}
}

// commit shows the pending conclusions in the domains, and reports whether
// there were any. A broken board keeps the domains that led to it.
func (b *Board) commit() bool {
	if b.broken || len(b.pending) == 0 {
		return false
	}
	for _, v := range b.pending {
		b.trail = append(b.trail, change{v, b.domains[v]})
		b.domains[v] = b.next[v]
		if v < b.Cells && !b.Open(v) {
			b.open--
		}
	}
	b.pending, b.closed = b.pending[:0], false
	b.epoch++
	return true
}

// discard forgets the pending conclusions, and any contradiction.
func (b *Board) discard() {
	for _, v := range b.pending {
		b.next[v] = b.domains[v]
	}
	b.pending, b.broken, b.closed = b.pending[:0], false, false
}

// rewind undoes all but the first changes on the trail.
func (b *Board) rewind(changes int) {
	b.discard()
	for i := len(b.trail) - 1; i >= changes; i-- {
		c := b.trail[i]
		if c.Var < b.Cells && !b.Open(c.Var) {
			b.open++
		}
		b.domains[c.Var], b.next[c.Var] = c.was, c.was
	}
	b.trail = b.trail[:changes]
	b.rewindSummaries(changes)
	b.epoch++
}

// clear removes all variables.
func (b *Board) clear(grid *Grid) {
	b.Grid, b.domains, b.places = grid, b.domains[:0], b.places[:0]
	b.pending, b.trail, b.narrowings = b.pending[:0], b.trail[:0], b.narrowings[:0]
	b.broken, b.closed, b.watched = false, false, false
	b.rewindSummaries(0)
	b.epoch++
}

// start ends the declarations.
func (b *Board) start() {
	b.next, b.open = append(b.next[:0], b.domains...), 0
	for v, domain := range b.domains {
		b.broken = b.broken || domain == 0
		if Var(v) < b.Cells && domain.Several() {
			b.open++
		}
	}
	b.epoch++
}
