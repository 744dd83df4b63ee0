package prove

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/encode"
	"github.com/gridproof/gridproof/puzzle"
)

// How a certificate's first line begins, and the comments that follow it.
const (
	titlePrefix = "c gridproof certificate of uniqueness (encoder "
	urlPrefix   = "c url "
	modelPrefix = "c model "
)

// certificateText returns the DIMACS file of a search that found one solution.
func certificateText(url string, size puzzle.Size, solution puzzle.Solution, models []byte, e *encode.Encoding) []byte {
	text := fmt.Appendf(nil, "%s%s, %s)\n%s%s\n", titlePrefix, EncoderVersion(), SolverVersion(), urlPrefix, url)
	for _, row := range solution.Rows(size) {
		text = fmt.Appendf(text, "c solution %s\n", strings.Trim(fmt.Sprint(row), "[]"))
	}
	text = append(text, "c Every solution satisfies all the clauses but the last, which rules out only\n"+
		"c the solution above. If the formula is unsatisfiable, there is no other.\n"+
		"c The cuts and the last clause were made against the models below. Each ends with 0\n"+
		"c and lists what changed since the one before, starting from all variables false.\n"...)
	return e.AppendDIMACS(append(text, models...))
}

// modelLog writes down a search's models, from which [Review] derives its clauses again.
type modelLog struct {
	text []byte
	last encode.Model
}

func (log *modelLog) add(m encode.Model) {
	const perLine = 16 // some tools limit the length of a comment
	var changes []encode.Lit
	for i, value := range m {
		if was := log.last != nil && log.last[i]; value && !was {
			changes = append(changes, encode.Lit(i+1))
		} else if was && !value {
			changes = append(changes, -encode.Lit(i+1))
		}
	}
	for line := range slices.Chunk(append(changes, 0), perLine) {
		log.text = appendLits(append(log.text, modelPrefix...), line)
		log.text[len(log.text)-1] = '\n'
	}
	log.last = append(log.last[:0], m...)
}

// appendLits follows each literal with a space, and each 0 with a line break.
func appendLits(text []byte, lits []encode.Lit) []byte {
	for _, l := range lits {
		if l == 0 {
			text = append(text, "0\n"...)
		} else {
			text = append(strconv.AppendInt(text, int64(l), 10), ' ')
		}
	}
	return text
}
