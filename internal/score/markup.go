package score

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/runes"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/unicode/rangetable"
)

// normalised gives full-width characters and emoji their plain forms, and every line one ending.
func normalised(text string) string {
	if utf8.RuneCountInString(text) < len(text) { // it is not all ASCII
		text = plainBrackets.Replace(invisible.String(norm.NFKC.String(text)))
	}
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// invisible removes emoji selectors, keycaps and characters of no width.
var invisible = runes.Remove(runes.In(rangetable.Merge(unicode.Variation_Selector, unicode.Me, unicode.Cf)))

// plainBrackets is for the models that write ◁think▷.
var plainBrackets = strings.NewReplacer("◁", "<", "▷", ">")

// rowBreak stands for the ways to end a row within a line.
const rowBreak = "\x1e"

// rewrites undo markup that has no fixed spelling. Each is tried only on text that holds its sign.
var rewrites = []struct {
	sign    string
	pattern *regexp.Regexp
	with    string
}{
	// A comment after a row of an array, or of code.
	{"]", regexp.MustCompile(`(?m)(\],?) *[#%] .*$`), "$1"},
	{"//", regexp.MustCompile(`(?m)[ \t]//.*\pL.*$`), ""},
	// A row's key in JSON.
	{`":`, regexp.MustCompile(`(?i)"(?:row|r)?[ _]?\d+" *:|"row" *: *\d+,\s*"\w+" *:`), rowBreak},
	// LaTeX's environments, its spaces between rows, and its fonts.
	{`\`, regexp.MustCompile(`\\(?:begin|end)\{[a-zA-Z*]+\}(?:\{(?:[lcr| ]|[*@]?\{[^{}]*\})*\})?|\\\\\[\d\w*\]`), rowBreak},
	{`\`, regexp.MustCompile(`\\(?:text|math)[a-z]*\{([^{}]*)\}`), "$1"},
}

// markup undoes what Markdown, JSON, LaTeX, tags and sentences wrap around rows.
var markup = strings.NewReplacer(
	"```", "\n\n", "~~~", "\n\n", "**", "", "<-", " ← ", "->", " → ",
	"[", rowBreak, "]", rowBreak, "<br>", rowBreak, "<", rowBreak, ">", rowBreak, "), (", rowBreak, "),(", rowBreak, "- [", rowBreak,
	`\\`, rowBreak, `\r\n`, rowBreak, `\newline`, rowBreak, `\n`, rowBreak, `\hline`, rowBreak, `\boxed{`, rowBreak,
	`\"`, " ", `\ `, " ", `\,`, " ", `\;`, " ", `\quad`, " ",
	`\#`, "#", `\blacksquare`, "■", `\square`, "□", `\cdot`, "·", `\bullet`, "●", `\star`, "*", `\bigstar`, "*",
	"answer is ", "answer: ", "solution is ", "solution: ", "grid is ", "grid: ",
)

var (
	// indentedRow matches a JSON array that has a line for each cell.
	indentedRow = regexp.MustCompile(`\[\n(?:[ \t]*(?:"[^"\s]{1,3}"|\d{1,3}|null),?\n)+[ \t]*\]`)
	// countWithArrow matches a copied clue whose arrow would be taken for a tag's bracket.
	countWithArrow = regexp.MustCompile(`[\d?][<>](?:\s|$)`)
	plainArrows    = strings.NewReplacer("<", "L", ">", "R")
)

func withoutMarkup(text string, s shape) string {
	if strings.Contains(text, "[\n") {
		text = indentedRow.ReplaceAllStringFunc(text, func(row string) string { return strings.ReplaceAll(row, "\n", " ") })
	}
	if s.holdsLines && strings.ContainsAny(text, "<>") {
		text = countWithArrow.ReplaceAllStringFunc(text, plainArrows.Replace)
	}
	for _, r := range rewrites {
		if strings.Contains(text, r.sign) {
			text = r.pattern.ReplaceAllString(text, r.with)
		}
	}
	return markup.Replace(text)
}

// table matches a Markdown table: its headings, its ruling and its rows.
var table = regexp.MustCompile(`(?m)^(.*\|.*)\n *\|? *:?--[-|: ]*\n(?:.*\|.*(?:\n|$))*`)

// withoutOtherTables drops the tables whose headings are words, such as a list of
// rectangles. A grid's headings are numbers or letters, with "row" or "column" at most.
func withoutOtherTables(text string) string {
	if !strings.Contains(text, "--") || !strings.Contains(text, "|") {
		return text
	}
	return table.ReplaceAllStringFunc(text, func(whole string) string {
		line, _, _ := strings.Cut(whole, "\n")
		headings := strings.FieldsFunc(strings.ReplaceAll(line, "*", ""), isSeparator)
		words := 0
		for _, heading := range headings {
			lower := strings.ToLower(heading)
			if isWord(heading) && !strings.HasPrefix(lower, "row") && !strings.HasPrefix(lower, "col") {
				words++
			}
		}
		if words < 2 || repeatsWord(row{cells: headings, wordy: true}) {
			return whole
		}
		return "---\n"
	})
}
