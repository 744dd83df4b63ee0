package oracle

import (
	_ "embed"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

var (
	//go:embed small.tsv
	smallTable string
	//go:embed relatives.tsv
	relativesTable string
	//go:embed further.tsv
	furtherTable string
)

// Board is a puzzle whose solutions an independent solver (clingo) has counted.
type Board struct {
	URL    string
	Puzzle puzzle.Puzzle
	// Solutions is 0, 1, or 2 for two or more.
	Solutions int
}

// Boards returns the small boards of one type: edge cases, and boards one edit
// away from another verdict.
func Boards(t puzzle.Type) []Board {
	counts := map[string]int{"none": 0, "unique": 1, "multiple": 2}
	var boards []Board
	for line := range strings.Lines(smallTable + relativesTable + furtherTable) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		fields := strings.Fields(line)
		p, err := puzzlink.Parse(fields[0])
		if err != nil {
			panic(err)
		}
		if p.Type == t {
			boards = append(boards, Board{fields[0], p, counts[fields[1]]})
		}
	}
	return boards
}
