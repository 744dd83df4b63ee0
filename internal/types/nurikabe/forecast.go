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
	islands []islandForecast // by the spot of the clue
	// replaced holds what the islands were before each change.
	replaced []islandForecast

	// changed holds the cells whose consequences are yet to be drawn, and
	// doubtful those that islands may have ceased or begun to reach.
	changed, doubtful cellSet
	broken            bool

	// usual is a length of chain that is short enough: once one is found, no shorter is sought.
	usual int

	witnesses []witnesses // by the spot of the clue
	telling   []area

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

func (k *knowledge) sets() [9]*cellSet {
	return [...]*cellSet{&k.land, &k.wall, &k.owned, &k.shared, &k.clues, &k.unfinished, &k.unlisted, &k.untried, &k.keySteps}
}

// islandForecast is an island as a forecast knows it.
type islandForecast struct {
	home spot
	size int
	// scattered is set if its own land may be in several pieces.
	scattered  bool
	own, reach cellSet
}

func (f *forecast) assignIsland(is, other *islandForecast) {
	is.home, is.size, is.scattered = other.home, other.size, other.scattered
	f.assign(&is.own, &other.own)
	f.assign(&is.reach, &other.reach)
}

func (f *forecast) assignKnowledge(k, other *knowledge) {
	k.longest = other.longest
	sets := k.sets()
	for i, set := range other.sets() {
		f.assign(sets[i], set)
	}
}

// willChange keeps a copy of an island, for [forecast.restore].
func (f *forecast) willChange(is *islandForecast) {
	last := len(f.replaced)
	f.replaced = slices.Grow(f.replaced, 1)[:last+1]
	f.assignIsland(&f.replaced[last], is)
}

// checkpoint is what a forecast can go back to.
type checkpoint struct {
	knowledge
	replaced int
}

func (f *forecast) save(c *checkpoint) {
	f.assignKnowledge(&c.knowledge, &f.knowledge)
	c.replaced = len(f.replaced)
}

func (f *forecast) restore(c *checkpoint) {
	for i := len(f.replaced) - 1; i >= c.replaced; i-- {
		f.assignIsland(&f.islands[f.replaced[i].home], &f.replaced[i])
	}
	f.assignKnowledge(&f.knowledge, &c.knowledge)
	f.clear(&f.changed)
	f.clear(&f.doubtful)
	f.replaced, f.broken = f.replaced[:c.replaced], false
}

func (f *forecast) open(y int) uint64 { return f.board.bands[y] &^ (f.land.bands[y] | f.wall.bands[y]) }

func (f *forecast) countOpen() int { return f.Area() - f.land.count() - f.wall.count() }

// openAmong returns those of some cells that are open, and perhaps beside a decided one.
func (f *forecast) openAmong(cells *cellSet, front bool) (open cellSet) {
	for y := cells.top; y < cells.end; y++ {
		among := cells.bands[y] & f.open(y)
		if front {
			among &= f.near(&f.land, y) | f.near(&f.wall, y)
		}
		open.put(y, among)
	}
	return open
}

// start knows nothing but the clues.
func (f *forecast) start() {
	f.islands = slices.Grow(f.islands[:0], len(f.cellOf))[:len(f.cellOf)]
	f.witnesses = slices.Grow(f.witnesses[:0], len(f.cellOf))[:len(f.cellOf)]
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
	f.grow(&f.changed, &f.board)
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
		if f.clued(f.cellOf[at]) {
			f.reset(at)
		}
	}
}

// reset takes an island back to its clue.
func (f *forecast) reset(home spot) {
	is := &f.islands[home]
	is.home = home
	f.willChange(is)
	is.size, is.scattered = int(f.Puzzle.Clues[f.cellOf[home]]), false
	f.clear(&is.own)
	f.clear(&is.reach)
	for _, set := range [...]*cellSet{&is.own, &is.reach, &f.land, &f.owned, &f.clues, &f.unfinished, &f.changed} {
		set.putCell(home)
	}
}

// islandsMeeting lists the islands of some clues that can reach some cells. The list lasts until the next call.
func (f *forecast) islandsMeeting(clues, cells *cellSet) []*islandForecast {
	const farthest = largestIsland - 1
	nearby := f.nearby[:0]
	rows, columns := f.rowsAround(cells, farthest), f.columns(cells)
	left, right := max(bits.TrailingZeros64(columns)-farthest, 0), min(bits.Len64(columns)+farthest, f.Width)
	columns = uint64(logic.Below(right)&^logic.Below(left)) * f.firstColumn
	for y := rows.first.band(); y <= rows.last.band(); y++ {
		for homes := clues.bands[y] & columns; homes != 0; homes &= homes - 1 {
			home := firstSpot(y, homes)
			if is := &f.islands[home]; cells.meets(&is.reach) && home >= rows.first && home <= rows.last {
				nearby = append(nearby, is)
			}
		}
	}
	f.nearby = nearby
	return nearby
}

// decide puts some cells of a band in the land or the wall.
func (f *forecast) decide(shade *cellSet, y int, cells uint64) {
	cells &^= shade.bands[y]
	if cells != 0 {
		f.broken = f.broken || cells&^f.open(y) != 0
		shade.put(y, cells)
		f.changed.put(y, cells)
	}
}

func (f *forecast) decideCell(shade *cellSet, at spot) { f.decide(shade, at.band(), at.bit()) }
