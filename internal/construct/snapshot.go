package construct

import "github.com/gridproof/gridproof/puzzle"

// snapshot is a copy of a draft's puzzle and solution.
type snapshot struct {
	puzzle   puzzle.Puzzle
	solution puzzle.Solution
}

func (s *snapshot) take(d *Draft) {
	s.puzzle.Clues = append(s.puzzle.Clues[:0], d.Puzzle.Clues...)
	s.puzzle.Borders = append(s.puzzle.Borders[:0], d.Puzzle.Borders...)
	s.solution = append(s.solution[:0], d.Solution...)
}

func (s *snapshot) restore(d *Draft) {
	copy(d.Puzzle.Clues, s.puzzle.Clues)
	copy(d.Puzzle.Borders, s.puzzle.Borders)
	copy(d.Solution, s.solution)
}
