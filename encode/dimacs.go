package encode

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/gridproof/gridproof/encode/internal/cnf"
)

// AppendDIMACS appends the formula so far in DIMACS form, with comments that
// list the answer's literals and say what each group of clauses means. Blocking
// clauses come last.
func (e *Encoding) AppendDIMACS(text []byte) []byte {
	answer := e.rules.answer()
	text = fmt.Appendf(text, "c The answer is these literals (1 is true and -1 is false), for\nc %s.\n", answer.legend)
	for line := range slices.Chunk(answer.lits, 16) {
		text = appendLits(append(text, "c answer "...), line)
		text[len(text)-1] = '\n'
	}
	text = e.appendMeanings(text)
	text = fmt.Appendf(text, "p cnf %d %d\n", e.Variables(), e.Clauses())

	var order []*cnf.Group
	sections := map[*cnf.Group][]byte{}
	for group, clause := range e.formula.Clauses(0) {
		section, begun := sections[group]
		if !begun {
			section = fmt.Appendf(nil, "c %s\n", group.Says)
			if group != blocking {
				order = append(order, group)
			}
		}
		sections[group] = append(appendLits(section, clause), "0\n"...)
	}
	for _, group := range append(order, blocking) {
		text = append(text, sections[group]...)
	}
	return text
}

// subjectWord stands for one of a variable's subjects in what its meaning says.
var subjectWord = regexp.MustCompile(`\{\w+\}`)

// appendMeanings says what each range of variables means, and then lists each variable's subjects.
func (e *Encoding) appendMeanings(text []byte) []byte {
	const perLine = 8
	for r := range e.formula.Ranges() {
		text = fmt.Appendf(text, "c variables %d-%d: %s", r.First, int(r.First)+len(r.Subjects)-1, r.Says)
		words := subjectWord.FindAllString(r.Says, -1)
		for i := 0; i < len(r.Subjects) && len(words) > 0; i++ {
			if i%perLine == 0 {
				text = append(text, "\nc subjects"...)
			}
			text = fmt.Appendf(text, " %d", int(r.First)+i)
			separator := '='
			for j, word := range words {
				var subject any = r.Subjects[i][j]
				if word == "{cell}" {
					subject = e.size.Cell(int(r.Subjects[i][j]))
				}
				text, separator = fmt.Appendf(text, "%c%v", separator, subject), ','
			}
		}
		text = append(text, '\n')
	}
	return text
}

func appendLits(text []byte, lits []Lit) []byte {
	for _, l := range lits {
		text = append(strconv.AppendInt(text, int64(l), 10), ' ')
	}
	return text
}
