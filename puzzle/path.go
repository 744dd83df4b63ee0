package puzzle

// The parts of a cell's value in a [PathAnswer] or a [ShadedPathAnswer].
const (
	// PathRight is added if the loop goes on to the cell at the right.
	PathRight = 1
	// PathDown is added if the loop goes on to the cell below.
	PathDown = 2
	// PathShaded is a shaded cell.
	PathShaded = 4
)

// Exits is a set of the sides through which a line leaves a cell.
type Exits uint8

// The sides of a cell.
const (
	ExitUp Exits = 1 << iota
	ExitDown
	ExitLeft
	ExitRight
)

// Exits returns the sides through which the loop of a [PathAnswer] or a
// [ShadedPathAnswer] leaves a cell.
func (s Solution) Exits(size Size, cell int) (exits Exits) {
	at := size.Cell(cell)
	if at.Row > 0 && s[cell-size.Width]&PathDown != 0 {
		exits |= ExitUp
	}
	if s[cell]&PathDown != 0 {
		exits |= ExitDown
	}
	if at.Col > 0 && s[cell-1]&PathRight != 0 {
		exits |= ExitLeft
	}
	if s[cell]&PathRight != 0 {
		exits |= ExitRight
	}
	return exits
}

// PathFromExits is the reverse of [Solution.Exits], for the exits of every cell.
// A line that leaves the board, or that the next cell does not meet, is left
// out, and its cell is listed as unmet.
func PathFromExits(size Size, exits []Exits) (s Solution, unmet []int) {
	s = make(Solution, size.Area())
	for cell, own := range exits {
		at := size.Cell(cell)
		if own&ExitRight != 0 && at.Col+1 < size.Width && exits[cell+1]&ExitLeft != 0 {
			s[cell] += PathRight
		}
		if own&ExitDown != 0 && at.Row+1 < size.Height && exits[cell+size.Width]&ExitUp != 0 {
			s[cell] += PathDown
		}
		if s.Exits(size, cell) != own {
			unmet = append(unmet, cell)
		}
	}
	return s, unmet
}
