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
	text := withoutReasoning(strings.ReplaceAll(normalised(reply), "~~~", fence))
	if strings.Contains(text, prompt.Closing) {
		text = strings.ReplaceAll(text, prompt.Text(p), "\n\n")
	}
	a = finalAttempt(text, newReader(p))
	return a, a.understood > 0
}

func finalAttempt(text string, r *reader) attempt {
	marked, end := lastMarked(text, r)
	rest := text[end:]
	if ends := captionEnds(caption, rest); ends != nil {
		return r.lastAttempt(rest[slices.Max(ends):])
	}
	if !marked.isGrid() && strings.TrimSpace(rest) != "" {
		return r.lastAttempt(rest)
	}
	if ends := captionEnds(leadIn, rest); ends != nil {
		if later := r.lastAttempt(rest[ends[0]:]); later.isGrid() {
			return later
		}
	}
	return marked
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
	for _, block := range slices.Backward(fences(text)) {
		if block.start < explicit.start {
			break
		}
		if a := r.lastAttempt(block.body); a.isGrid() || !block.closed {
			return a, block.end
		}
	}
	return r.lastAttempt(explicit.body), explicit.end
}

const fence = "```"

// fences lists the Markdown code blocks.
func fences(text string) (found []mark) {
	for offset := 0; ; {
		opening := strings.Index(text[offset:], fence)
		if opening < 0 {
			return found
		}
		start := offset + opening + len(fence)
		body, _, closed := strings.Cut(text[start:], fence)
		if goesOnAsSentence(body) {
			offset = start
			continue
		}
		offset = min(start+len(body)+len(fence), len(text))
		found = append(found, mark{body, start, offset, closed})
	}
}

var sentenceToLineEnd = regexp.MustCompile(`^[ .,)]+\pL{2,}(?: \pL+)+.*\n`)

// goesOnAsSentence is true after a fence that is only spoken of.
func goesOnAsSentence(after string) bool {
	return !strings.HasPrefix(after, "\n") && sentenceToLineEnd.MatchString(after)
}

// lastBox finds LaTeX's \boxed{…} and \fbox{…}.
func lastBox(text string) mark {
	start := 0
	for _, opening := range []string{`\boxed{`, `\boxed {`, `\fbox{`} {
		if strings.Contains(text[start:], opening) { // quicker than looking from the end
			start = strings.LastIndex(text, opening) + len(opening)
		}
	}
	if start == 0 {
		return mark{}
	}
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

// answerTags are the names of <answer> and its like.
var answerTags = []string{"answer", "finalanswer", "solution", "finalsolution", "box"}

// lastAnswerTag finds <answer>…</answer> and its like.
func lastAnswerTag(text string) (last mark) {
	for t := range tags(text) {
		if text[t.start] != '<' || !slices.Contains(answerTags, t.name) {
			continue
		}
		if !t.closing {
			last = mark{text[t.end:], t.end, len(text), false}
		} else if last.start > 0 && !last.closed {
			last = mark{text[last.start:t.start], last.start, t.end, true}
		}
	}
	return last
}

var (
	// caption matches the words up to a colon, or a heading, that announce the answer.
	caption = regexp.MustCompile(`(?i)(?:\b(?:final|corrected|revised) (?:answer|solution|grid)|^\W*answer)(?: is)?[* ]*:` +
		`|^[#* ]*(?:final (?:answer|solution|grid)|answer)[* ]*$`)
	// leadIn matches words that announce the answer if a grid follows, but may also lead to an explanation.
	leadIn = regexp.MustCompile(`(?i)\b(?:answer|solution|grid) (?:is|should be|must be)[*: ]*$` +
		`|(?:^[#* ]*|\b(?:my|correct|actual|updated|fixed|is the) )(?:answer|solution|grid)[*: ]*$`)
)

// captionEnds lists the offsets after the matches of a pattern, line by line.
func captionEnds(pattern *regexp.Regexp, text string) (ends []int) {
	if !mayHoldCaption(text) {
		return nil
	}
	start := 0
	for line := range strings.Lines(text) {
		isPlainSentence := strings.HasSuffix(line, ".\n") && !strings.Contains(line, ":")
		if !isPlainSentence && mayHoldCaption(line) {
			for _, match := range pattern.FindAllStringIndex(strings.TrimSuffix(line, "\n"), -1) {
				ends = append(ends, start+match[1])
			}
		}
		start += len(line)
	}
	return ends
}

// mayHoldCaption spares most lines the regular expression, which is slow.
func mayHoldCaption(line string) bool {
	return slices.ContainsFunc([]string{"nswer", "NSWER", "olution", "OLUTION", "grid", "Grid", "GRID"},
		func(part string) bool { return strings.Contains(line, part) })
}
