package score

import (
	"iter"
	"regexp"
	"strings"
	"unicode"
)

// reasoningTag matches the tags that models put round their reasoning.
var reasoningTag = regexp.MustCompile(`(?i)^(?:` +
	`[<\[](/?)(?:\w+:)?(?:think|thinking|thoughts?|reasoning|reflection|scratchpad|analysis)(?: \w+="[^"\n]*")*[>\]]` +
	`|<\|(?:begin|(end))_of_thought\|>` +
	`|<\|channel\|>(?:analysis|(final))(?:<\|message\|>)?)`)

// longestTag bounds the text in which a tag is looked for.
const longestTag = 64

// tag is the place of an opening or closing tag in a text.
type tag struct {
	start, end int
	closing    bool
}

// tags yields the matches of a pattern that starts with a bracket. A match is
// a closing tag if any of the pattern's groups holds something.
func tags(text string, pattern *regexp.Regexp) iter.Seq[tag] {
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
			match := pattern.FindStringSubmatch(candidate)
			if match != nil && !yield(tag{start, start + len(match[0]), strings.Join(match[1:], "") != ""}) {
				return
			}
		}
	}
}

// mayStartTag spares most brackets, such as those of arrays, the slow regular expression.
func mayStartTag(text string) bool {
	afterName := strings.TrimLeftFunc(strings.TrimPrefix(text[1:], "/"), unicode.IsLetter)
	if text[0] == '[' {
		return strings.HasPrefix(afterName, "]")
	}
	return len(afterName) < len(text)-1 || strings.HasPrefix(afterName, "|")
}

// withoutReasoning drops each reasoning block. One that is never closed runs to
// the end. One that is never opened began with the reply, as happens when a chat
// template writes the opening tag.
func withoutReasoning(text string) string {
	var kept []string
	from, inside := 0, ""
	for t := range tags(text, reasoningTag) {
		name := blockName(text[t.start:t.end])
		switch {
		case inside == "" && t.closing:
			kept, from = nil, t.end
		case inside == "":
			kept, inside = append(kept, text[from:t.start]), name
		case inside == name && t.closing:
			from, inside = t.end, ""
		}
	}
	if inside == "" {
		kept = append(kept, text[from:])
	}
	return strings.Join(kept, "\n---\n")
}

// blockName is the same for the opening and the closing tag of a block.
func blockName(tag string) string {
	if strings.HasPrefix(tag, "<|") {
		return "<|"
	}
	name, _, _ := strings.Cut(strings.Trim(tag, "<[/>]"), " ")
	return strings.ToLower(name)
}
