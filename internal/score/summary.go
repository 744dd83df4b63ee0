package score

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"text/tabwriter"

	"github.com/gridproof/gridproof/puzzle"
)

// group is what a summary goes by. Its grade is 0 for lines that name none.
type group struct {
	kind  puzzle.Type
	size  puzzle.Size
	grade puzzle.Difficulty
}

// Summary counts results by type, size and grade. The zero value is empty.
type Summary struct {
	// ByID also counts the answers to each id, which takes memory for each.
	ByID bool
	// Invalid counts the lines that could not be judged. They are in no share.
	Invalid int
	// FirstRefusal is the reason for the first of those.
	FirstRefusal string

	groups map[group]*tally
	all    tally
}

func (s *Summary) add(r Result) {
	if r.Status == Invalid {
		s.Invalid++
		s.FirstRefusal = cmp.Or(s.FirstRefusal, r.Reason)
		return
	}
	if s.groups == nil {
		s.groups = map[group]*tally{}
	}
	if s.groups[r.group] == nil {
		s.groups[r.group] = &tally{}
	}
	s.groups[r.group].add(r, s.ByID)
	s.all.add(r, s.ByID)
}

func (s *Summary) sortedGroups() []group {
	return slices.SortedFunc(maps.Keys(s.groups), func(a, b group) int {
		return cmp.Or(cmp.Compare(a.kind, b.kind), a.size.Width-b.size.Width, a.size.Height-b.size.Height, cmp.Compare(a.grade, b.grade))
	})
}

// WriteTable writes a line for each group, and one for all.
func (s *Summary) WriteTable(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "type\tsize\tgrade\tanswers\tcorrect\twrong\tincomplete\tunreadable\tsolved\taccuracy")
	for _, g := range s.sortedGroups() {
		grade := "-"
		if g.grade != 0 {
			grade = g.grade.String()
		}
		fmt.Fprintf(table, "%s\t%v\t%s\t%v\n", g.kind, g.size, grade, s.groups[g])
	}
	fmt.Fprintf(table, "all\t\t\t%v\n", &s.all)
	return table.Flush()
}

// WriteJSON writes the figures of each group, and of all.
func (s *Summary) WriteJSON(w io.Writer) error {
	type groupFigures struct {
		Type       puzzle.Type       `json:"type"`
		Width      int               `json:"width"`
		Height     int               `json:"height"`
		Difficulty puzzle.Difficulty `json:"difficulty,omitzero"`
		figures
	}
	groups := []groupFigures{}
	for _, g := range s.sortedGroups() {
		groups = append(groups, groupFigures{g.kind, g.size.Width, g.size.Height, g.grade, s.groups[g].figures()})
	}
	encoder := json.NewEncoder(w)
	encoder.SetIndent("", "  ")
	return encoder.Encode(struct {
		Invalid int            `json:"invalid"`
		All     figures        `json:"all"`
		Groups  []groupFigures `json:"groups"`
	}{s.Invalid, s.all.figures(), groups})
}
