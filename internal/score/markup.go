package score

import (
	"regexp"
	"strconv"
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
		text = invisible.String(norm.NFKC.String(text))
	}
	if strings.Contains(text, "\x1b") || strings.Contains(text, "\x00") {
		text = terminalCodes.ReplaceAllString(text, "")
	}
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// terminalCodes matches what a reply picks up on its way through a terminal: colours, cursor moves and padding.
var terminalCodes = regexp.MustCompile(`\x1b\[[\d;?]*[a-zA-Z]|\x00`)

// invisible removes emoji selectors, keycaps and characters of no width.
var invisible = runes.Remove(runes.In(rangetable.Merge(unicode.Variation_Selector, unicode.Me, unicode.Cf)))

const (
	// rowBreak stands for the ways to end a row within a line.
	rowBreak = "\x1e"
	// hardBreak stands on a line of its own where text was taken out. No grid spans it.
	hardBreak     = "\x1d"
	hardBreakLine = "\n" + hardBreak + "\n"
)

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
	// HTML's cells and rows.
	{"<t", regexp.MustCompile(`\s*</?t[dh]\b[^<>]*>\s*`), " "},
	{"<t", regexp.MustCompile(`</?t(?:r|able|head|body)\b[^<>]*>`), rowBreak},
	// LaTeX's ties, environments, its spaces between rows, and its fonts.
	{`\begin`, regexp.MustCompile(`\\?~`), " "},
	{`\`, regexp.MustCompile(`\\(?:begin|end)\{[a-zA-Z*]+\}(?:\{(?:[lcr| ]|[*@]?\{[^{}]*\})*\})?|\\\\\[\d\w*\]`), rowBreak},
	{`\`, regexp.MustCompile(`\\(?:text|math)[a-z]*\{([^{}]*)\}`), "$1"},
}

// markup undoes what Markdown, JSON, LaTeX, tags and sentences wrap around rows.
var markup = strings.NewReplacer(
	"```", hardBreakLine, "**", "", "<-", " ← ", "->", " → ",
	"[", rowBreak, "]", rowBreak, "<br>", rowBreak, "<", rowBreak, ">", rowBreak, "), (", rowBreak, "),(", rowBreak, "- [", rowBreak,
	`\\`, rowBreak, `\r\n`, rowBreak, `\newline`, rowBreak, `\n`, rowBreak, `\hline`, rowBreak, `\boxed{`, rowBreak,
	`\"`, " ", `\ `, " ", `\,`, " ", `\;`, " ", `\quad`, " ",
	`\#`, "#", `\blacksquare`, "■", `\square`, "□", `\cdot`, "·", `\bullet`, "●", `\star`, "*", `\bigstar`, "*",
	"answer is ", "answer: ", "solution is ", "solution: ", "grid is ", "grid: ",
)

var (
	// indentedRow matches a JSON array that has a line for each cell.
	indentedRow = regexp.MustCompile(`\[\n(?:[ \t]*(?:"[^"\s]{1,3}"|\d{1,3}|null),?\n)+[ \t]*\]`)
	// bracketedCell matches a cell in brackets of its own.
	bracketedCell = regexp.MustCompile(`\[([^\[\]\s,]{1,2})\]`)
	// escapedCharacter matches JSON's way to write a piece of a loop, or a mark.
	escapedCharacter = regexp.MustCompile(`\\u[[:xdigit:]]{4}`)
	// countWithArrow matches a copied clue whose arrow would be taken for a tag's bracket.
	countWithArrow = regexp.MustCompile(`[\d?][<>](?:\s|$)`)
	plainArrows    = strings.NewReplacer("<", "L", ">", "R")
)

func withoutMarkup(text string, s shape) string {
	if strings.Contains(text, "[\n") {
		text = indentedRow.ReplaceAllStringFunc(text, func(row string) string { return strings.ReplaceAll(row, "\n", " ") })
	}
	if s.Width > 2 && (strings.Contains(text, "][") || strings.Contains(text, "] [")) {
		text = bracketedCell.ReplaceAllString(text, " $1 ")
	}
	if strings.Contains(text, `\u`) {
		text = escapedCharacter.ReplaceAllStringFunc(text, unescaped)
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

// unescaped leaves alone what is no printable character.
func unescaped(escape string) string {
	if character, _, _, err := strconv.UnquoteChar(escape, '"'); err == nil && unicode.IsPrint(character) {
		return string(character)
	}
	return escape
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
		return hardBreakLine
	})
}
