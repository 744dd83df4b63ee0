package nurikabe

import (
	"math/bits"
	"slices"

	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

// forecast estimates how far the techniques get. Unlike the engine it can forget
// the cells round an edit and work out just those again, which is many times
// quicker but trusts all the rest. It only chooses between edits: a mistake here
// costs time, since it is the engine that accepts and grades a puzzle.
type forecast struct {
	*layout
	knowledge
	islands []islandForecast // by the cell of the clue
	// replaced holds what the islands were before each change.
	replaced []islandForecast

	// changed holds the cells whose consequences are yet to be drawn, and
	// doubtful those that islands may have ceased or begun to reach.
	changed, doubtful cellSet
	broken            bool

	// usual is a length of chain that is short enough: once one is found, no shorter is sought.
	usual int

	limits limits
	nearby []*islandForecast
	search shapeSearch
}

// limits says where a forecast gives up.
type limits struct {
	// pieceLength is how far a piece is followed in search of its ways out.
	pieceLength int
	// growths is the most partial shapes that are tried in listing the shapes of an island.
	growths int
	// looseMissing is the most cells that an island may lack and still have its shapes listed, if it
	// has much room and no cell that it must get to. Such shapes seldom have a cell in common.
	looseMissing int
}

// A forecast that is to find where assumptions are needed must be thorough with the other techniques.
var (
	quick    = limits{pieceLength: 10, growths: 50, looseMissing: 3}
	thorough = limits{pieceLength: 20, growths: 300, looseMissing: 9}
)

// knowledge is what a forecast has worked out, apart from its islands.
type knowledge struct {
	land, wall cellSet
	// owned is the land whose island is known, and shared what several islands can reach.
	owned, shared cellSet
	// Of all the clues, some have unfinished islands, and some of those may have lost shapes since they were listed.
	clues, unfinished, unlisted cellSet
	// untried holds the cells that may be worth an assumption.
	untried cellSet
	// keySteps holds a cell of each step of the tier aimed at, and longest is the length of the longest chain.
	keySteps cellSet
	longest  int
}

// islandForecast is an island as a forecast knows it.
type islandForecast struct {
	home puzzle.Cell
	size int
	// columns holds those of its reach.
	columns    uint64
	own, reach cellSet
}

// checkpoint is what a forecast can go back to.
type checkpoint struct {
	knowledge
	replaced int
}

func (f *forecast) save(c *checkpoint) { c.knowledge, c.replaced = f.knowledge, len(f.replaced) }

func (f *forecast) restore(c *checkpoint) {
	for i := len(f.replaced) - 1; i >= c.replaced; i-- {
		*f.islandOf(f.replaced[i].home) = f.replaced[i]
	}
	f.knowledge, f.replaced = c.knowledge, f.replaced[:c.replaced]
	f.changed, f.doubtful, f.broken = cellSet{}, cellSet{}, false
}

func (f *forecast) islandOf(home puzzle.Cell) *islandForecast {
	return &f.islands[home.Row*f.Width+home.Col]
}

func (f *forecast) open(y int) uint64 { return f.board.rows[y] &^ (f.land.rows[y] | f.wall.rows[y]) }

func (f *forecast) countOpen() int { return f.Area() - f.land.count() - f.wall.count() }

// openAmong returns those of some cells that are open, and perhaps beside a decided one.
func (f *forecast) openAmong(cells *cellSet, front bool) (open cellSet) {
	for y := cells.top; y < cells.end; y++ {
		row := cells.rows[y] & f.open(y)
		if front {
			row &= f.land.near(y) | f.wall.near(y)
		}
		open.put(y, row)
	}
	return open
}

// start knows nothing but the clues.
func (f *forecast) start() {
	f.islands = slices.Grow(f.islands[:0], f.Area())[:f.Area()]
	f.replaced, f.usual = f.replaced[:0], 0
	f.limits = quick
	if f.Difficulty >= puzzle.Hard {
		f.limits = thorough
	}
	f.restore(&checkpoint{})
	f.forget(&f.board)
}

// fillIn takes the whole layout as known.
func (f *forecast) fillIn() {
	f.land, f.wall = f.unshaded, f.shaded
	f.propagate(puzzle.Easy)
}

// forget opens some cells again, and reads the clues in them.
func (f *forecast) forget(cells *cellSet) {
	f.changed = *cells
	f.changed.grow(&f.board)
	for _, is := range f.islandsMeeting(&f.clues, &f.changed) {
		f.doubtful.add(&is.reach)
		if is.own.meets(&f.changed) {
			f.owned.remove(&is.own)
			f.doubtful.add(&is.own)
			f.reset(is.home)
		}
	}
	for _, set := range [...]*cellSet{&f.land, &f.wall, &f.owned, &f.clues, &f.unfinished, &f.unlisted, &f.keySteps} {
		set.remove(cells)
	}
	for at := range cells.all() {
		if f.clued(f.Grid.CellAt(at.Row, at.Col)) {
			f.reset(at)
		}
	}
}

// reset takes an island back to its clue.
func (f *forecast) reset(home puzzle.Cell) {
	is := f.islandOf(home)
	is.home = home
	f.replaced = append(f.replaced, *is)
	*is = islandForecast{home: home, columns: 1 << home.Col, size: int(f.Puzzle.Clues[f.Grid.CellAt(home.Row, home.Col)])}
	for _, set := range [...]*cellSet{&is.own, &is.reach, &f.land, &f.owned, &f.clues, &f.unfinished, &f.changed} {
		set.putCell(home)
	}
}

// islandsMeeting lists the islands of some clues that can reach some cells. The list lasts until the next call.
func (f *forecast) islandsMeeting(clues, cells *cellSet) []*islandForecast {
	f.nearby = f.nearby[:0]
	top, end := cells.around(largestIsland - 1)
	columns := cells.columns()
	left, right := max(bits.TrailingZeros64(columns)-(largestIsland-1), 0), bits.Len64(columns)+largestIsland-1
	within := uint64(logic.Below(right) &^ logic.Below(left))
	for y := max(top, clues.top); y < min(end, clues.end); y++ {
		for row := clues.rows[y] & within; row != 0; row &= row - 1 {
			if is := &f.islands[(y-1)*f.Width+bits.TrailingZeros64(row)]; is.columns&columns != 0 && is.reach.meets(cells) {
				f.nearby = append(f.nearby, is)
			}
		}
	}
	return f.nearby
}

// decide puts some cells of a row in the land or the wall.
func (f *forecast) decide(shade *cellSet, y int, cells uint64) {
	cells &^= shade.rows[y]
	if cells != 0 {
		f.broken = f.broken || cells&^f.open(y) != 0
		shade.put(y, cells)
		f.changed.put(y, cells)
	}
}

func (f *forecast) decideCell(shade *cellSet, at puzzle.Cell) { f.decide(shade, at.Row+1, 1<<at.Col) }
