package score

import (
	"regexp"
	"strings"
)

// reasoningWord is in the name, or an attribute, of every tag that models put round their reasoning.
var reasoningWord = regexp.MustCompile(`(?i)think|thought|reason|reflection|scratch|analysis|monologue`)

// otherDelimiters are the ways to start and end reasoning that are no pair of tags, longest first.
var otherDelimiters = []struct{ text, tag string }{
	{"◁think▷", "<think>"}, {"◁/think▷", "</think>"},
	{"&lt;think&gt;", "<think>"}, {"&lt;/think&gt;", "</think>"},
	{"<|channel|>analysis", "<think>"}, {"<|channel|>final<|message|>", "</think>"}, {"<|channel|>final", "</think>"},
	{"assistantfinal", "</think>"}, // what is left of those when a server strips special tokens
	{"<|channel>thought", "<think>"}, {"<channel|>", "</think>"},
	{"...done thinking.", "</think>"},
}

var (
	// strippedOpening is what is left of "<|channel|>analysis" at the start of a reply.
	strippedOpening = regexp.MustCompile(`^analysis\p{Lu}`)
	// reasoningFence matches a code block whose language says that it is reasoning.
	reasoningFence = regexp.MustCompile("(?s)```think(?:ing)?\n.*?(?:```|$)")
)

// withThinkTags puts all other delimiters of reasoning in the form of <think>.
func withThinkTags(text string) string {
	for _, d := range otherDelimiters {
		text = strings.ReplaceAll(text, d.text, d.tag)
	}
	if strings.Contains(text, fence+"think") {
		text = reasoningFence.ReplaceAllString(text, "<think></think>")
	}
	if strings.HasPrefix(text, "analysis") && strippedOpening.MatchString(text) {
		text = "<think>" + text
	}
	return text
}

// withoutReasoning drops each reasoning block. One that is never closed runs to
// the end. One that is never opened began with the reply, as happens when a chat
// template writes the opening tag.
func withoutReasoning(text string) string {
	text = withThinkTags(text)
	var kept []string
	from, inside := 0, ""
	for t := range tags(text) {
		switch {
		case inside == t.name && t.closing:
			from, inside = t.end, ""
		case inside != "" || !isReasoningTag(t, text[t.start:t.end]):
		case t.closing:
			kept, from = nil, t.end
		default:
			kept = append(kept, text[from:t.start])
			inside = t.name
		}
	}
	if inside == "" {
		kept = append(kept, text[from:])
	}
	return strings.Join(kept, hardBreakLine)
}

func isReasoningTag(t tag, written string) bool {
	isHeading := written[0] == '[' && !t.closing && t.name != "think" // such as [Analysis], which nothing closes
	return !isHeading && reasoningWord.MatchString(written)
}
