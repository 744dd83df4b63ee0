package score

import (
	"iter"
	"regexp"
	"strings"
	"unicode"
)

// tag is an opening or closing tag in a text, such as <think>, [/THINK] or <|end_of_thought|>.
type tag struct {
	start, end int
	// name is in lower case, without separators, and the same in both tags of a pair.
	name    string
	closing bool
}

// longestTag bounds the text in which a tag is looked for.
const longestTag = 80

// tagPattern's groups are a slash, a word such as "begin" or "end", and the name.
var tagPattern = regexp.MustCompile(`(?i)^[<\[]\|?(/?)(?:(begin|start|end)_(?:of_)?)?([a-z][\w:-]*(?: answer)?)(?: [\w-]+=[^<>\n]*)? ?\|?[>\]]`)

var nameSeparators = strings.NewReplacer("_", "", "-", "", " ", "")

// tags yields those of a text, but not one that is only quoted, between backticks.
func tags(text string) iter.Seq[tag] {
	return func(yield func(tag) bool) {
		for start := 0; ; start++ {
			next := strings.IndexAny(text[start:], "<[")
			if next < 0 {
				return
			}
			start += next
			candidate := text[start:min(start+longestTag, len(text))]
			if !mayStartTag(candidate) {
				continue
			}
			match := tagPattern.FindStringSubmatch(candidate)
			if match == nil {
				continue
			}
			t := tag{
				start: start, end: start + len(match[0]),
				name:    nameSeparators.Replace(strings.ToLower(match[3])),
				closing: match[1] != "" || strings.EqualFold(match[2], "end"),
			}
			if !t.isQuotedIn(text) && !yield(t) {
				return
			}
		}
	}
}

func (t tag) isQuotedIn(text string) bool {
	before, after := text[:t.start], text[t.end:]
	return strings.HasSuffix(before, "`") && !strings.HasSuffix(before, fence) && strings.HasPrefix(after, "`")
}

// mayStartTag spares most brackets, such as those of arrays and asides, the slow regular expression.
func mayStartTag(text string) bool {
	const shortestName = 3
	name := strings.TrimLeft(text[1:], "/|")
	afterName := strings.TrimLeftFunc(name, unicode.IsLetter)
	return len(name)-len(afterName) >= shortestName && (text[0] == '<' || strings.HasPrefix(afterName, "]"))
}
