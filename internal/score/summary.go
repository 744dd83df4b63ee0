package score

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"text/tabwriter"

	"github.com/gridproof/gridproof/puzzle"
)

// board is what a summary goes by.
type board struct {
	kind puzzle.Type
	size puzzle.Size
}

// Summary counts results by type and size. The zero value is empty.
type Summary struct {
	// Invalid counts the lines that could not be judged. They are in no share.
	Invalid int
	// FirstRefusal is the reason for the first of those.
	FirstRefusal string

	boards map[board]*tally
	all    tally
}

type tally struct {
	answers, withAccuracy int
	statuses              map[Status]int
	accuracy              float64
}

func (s *Summary) add(r Result) {
	if r.Status == Invalid {
		s.Invalid++
		s.FirstRefusal = cmp.Or(s.FirstRefusal, r.Reason)
		return
	}
	if s.boards == nil {
		s.boards = map[board]*tally{}
	}
	if s.boards[r.board] == nil {
		s.boards[r.board] = &tally{}
	}
	s.boards[r.board].add(r)
	s.all.add(r)
}

func (t *tally) add(r Result) {
	if t.statuses == nil {
		t.statuses = map[Status]int{}
	}
	t.answers++
	t.statuses[r.Status]++
	if r.Accuracy != nil {
		t.withAccuracy++
		t.accuracy += *r.Accuracy
	}
}

// Write writes a table with a line for each type and size, and one for all.
func (s *Summary) Write(w io.Writer) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "type\tsize\tanswers\tcorrect\twrong\tincomplete\tunreadable\tsolved\taccuracy")
	for _, b := range slices.SortedFunc(maps.Keys(s.boards), func(a, b board) int {
		return cmp.Or(cmp.Compare(a.kind, b.kind), a.size.Width-b.size.Width, a.size.Height-b.size.Height)
	}) {
		fmt.Fprintf(table, "%s\t%v\t%v\n", b.kind, b.size, s.boards[b])
	}
	fmt.Fprintf(table, "all\t\t%v\n", &s.all)
	return table.Flush()
}

func (t *tally) String() string {
	share := func(part float64, whole int) string {
		if whole == 0 {
			return "-"
		}
		return fmt.Sprintf("%.1f%%", 100*part/float64(whole))
	}
	return fmt.Sprintf("%d\t%d\t%d\t%d\t%d\t%s\t%s", t.answers,
		t.statuses[Correct], t.statuses[Wrong], t.statuses[Incomplete], t.statuses[Unreadable],
		share(float64(t.statuses[Correct]), t.answers), share(t.accuracy, t.withAccuracy))
}
