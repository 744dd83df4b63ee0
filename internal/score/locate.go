package score

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/prompt"
	"github.com/gridproof/gridproof/puzzle"
)

// find returns the answer in a model's reply. It decides where the answer is, and then reads it:
//
//  1. Reasoning blocks, closed or not, and copies of the prompt never count.
//  2. What the reply marks as its answer comes before bare text, and the last mark wins.
//  3. In that place the last attempt wins, in any notation.
//  4. If that cannot be read, nothing earlier stands in for it.
func find(reply string, p puzzle.Puzzle) (a attempt, found bool) {
	text := withoutReasoning(normalised(reply))
	if strings.Contains(text, prompt.Closing) {
		text = strings.ReplaceAll(text, prompt.Text(p), "\n\n")
	}
	r := newReader(p)
	a, end := lastMarked(text, r)
	rest := text[end:]
	if start, captioned := afterLastCaption(rest); captioned {
		a = r.lastAttempt(rest[start:])
	} else if !a.isGrid() && strings.TrimSpace(rest) != "" {
		a = r.lastAttempt(rest)
	}
	return a, a.understood > 0
}

// mark is a part of a reply that may be set apart as the answer.
type mark struct {
	body       string
	start, end int
	// closed is false if the reply was cut off inside it.
	closed bool
}

// lastMarked reads the last box, answer tag or fence, and returns where it ends.
// A closed fence counts only if it holds a grid, as it may hold code or a remark.
func lastMarked(text string, r *reader) (a attempt, end int) {
	explicit := lastBox(text)
	if tag := lastAnswerTag(text); tag.start >= explicit.start {
		explicit = tag
	}
	for _, fence := range slices.Backward(fences(text)) {
		if fence.start < explicit.start {
			break
		}
		if a := r.lastAttempt(fence.body); a.isGrid() || !fence.closed {
			return a, fence.end
		}
	}
	return r.lastAttempt(explicit.body), explicit.end
}

// fences lists the Markdown code blocks.
func fences(text string) (found []mark) {
	const fence = "```"
	for offset := 0; ; {
		opening := strings.Index(text[offset:], fence)
		if opening < 0 {
			return found
		}
		start := offset + opening + len(fence)
		body, _, closed := strings.Cut(text[start:], fence)
		offset = min(start+len(body)+len(fence), len(text))
		found = append(found, mark{body, start, offset, closed})
	}
}

// lastBox finds LaTeX's \boxed{…}.
func lastBox(text string) mark {
	const opening = `\boxed{`
	start := strings.LastIndex(text, opening)
	if start < 0 {
		return mark{}
	}
	start += len(opening)
	for depth, end := 1, start; end < len(text); end++ {
		switch text[end] {
		case '{':
			depth++
		case '}':
			depth--
		}
		if depth == 0 {
			return mark{text[start:end], start, end + 1, true}
		}
	}
	return mark{text[start:], start, len(text), false}
}

var answerTag = regexp.MustCompile(`(?i)^(?:<(/?)(?:final[_ -]?)?(?:answer|solution)>|<\|(?:begin|(end))_of_(?:box|solution)\|>)`)

// lastAnswerTag finds <answer>…</answer> and its like.
func lastAnswerTag(text string) (last mark) {
	for t := range tags(text, answerTag) {
		if !t.closing {
			last = mark{text[t.end:], t.end, len(text), false}
		} else if last.start > 0 && !last.closed {
			last = mark{text[last.start:t.start], last.start, t.end, true}
		}
	}
	return last
}

// caption matches the words up to a colon, or a heading, that announce the answer.
var caption = regexp.MustCompile(`(?i)(?:\b(?:final|corrected|revised) (?:answer|solution|grid)|^\W*answer)(?: is)?[* ]*:` +
	`|^[#* ]*(?:final (?:answer|solution|grid)|answer)[* ]*$`)

// afterLastCaption returns the offset after the last words such as "Final answer:".
func afterLastCaption(text string) (offset int, found bool) {
	if !mayHoldCaption(text) {
		return 0, false
	}
	start := 0
	for line := range strings.Lines(text) {
		if mayHoldCaption(line) {
			if matches := caption.FindAllStringIndex(strings.TrimSuffix(line, "\n"), -1); matches != nil {
				offset, found = start+matches[len(matches)-1][1], true
			}
		}
		start += len(line)
	}
	return offset, found
}

// mayHoldCaption spares most lines the regular expression, which is slow.
func mayHoldCaption(line string) bool {
	return slices.ContainsFunc([]string{"nswer", "NSWER", "olution", "OLUTION", "grid", "Grid", "GRID"},
		func(part string) bool { return strings.Contains(line, part) })
}
