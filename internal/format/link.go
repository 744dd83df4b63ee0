package format

import (
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/gridproof/gridproof/internal/lines"
	"github.com/gridproof/gridproof/internal/tatham"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

const (
	site = "https://puzz.link/p?"
	// maxLabelledLine keeps the search for labels from taking quadratic time.
	maxLabelledLine = 1 << 14
	// afterLinks may end a sentence or a span of Markdown, but no link.
	afterLinks = "!?:_~…"
)

// linkShape matches what is meant as a puzzle's URL or ID, valid or not, and not the
// other links that a text may hold.
var linkShape = regexp.MustCompile(`(?i)(^|[?&+=:]|%3f)[a-z_-]+(/|%2f)([^/]*/)?\d+(/|%2f)\d|(puzz\.link|pzv\.jp|pzprxs\.vercel\.app)(/|%2f)p(\.html)?(\?|%3f|$)|:\d+x\d+\w*:\w{4}`)

// unreadFormats are the links of other puzzle editors, which are refused by name.
var unreadFormats = []struct {
	name  string
	shape *regexp.Regexp
}{
	{"Penpa+", regexp.MustCompile(`(?i)penpa.*[?#&]p=|[?#]m=(edit|solve)&(amp;)?p=`)},
	{"Kanpen", regexp.MustCompile(`(?i)\.html\?(problem|pzpr|heyawake)=|/heyawake/\?problem=`)},
	{"SudokuPad", regexp.MustCompile(`(?i)(sudokupad\.app|app\.crackingthecryptic\.com)/.`)},
	{"f-puzzles", regexp.MustCompile(`(?i)f-puzzles\.com/\?`)},
}

func unreadFormat(word string) (name string) {
	if strings.HasPrefix(word, site) || !strings.ContainsAny(word, "?#.") { // most links, spared the search
		return ""
	}
	for _, format := range unreadFormats {
		if format.shape.MatchString(word) {
			return format.name
		}
	}
	return ""
}

// isLink reports whether a word is meant as a puzzle: a URL or a game ID.
func isLink(word string) bool {
	if strings.HasPrefix(word, site) {
		return true
	}
	if !strings.ContainsAny(word, "/:#%") {
		return false
	}
	if tatham.IsLink(word) || linkShape.MatchString(word) || unreadFormat(word) != "" {
		return true
	}
	slug, rest, _ := strings.Cut(word, "/")
	_, unknown := puzzle.ParseType(slug)
	return unknown == nil && strings.Contains(rest, "/") && strings.ContainsAny(rest, "0123456789")
}

// timeOrScore matches what is taken for a game ID only when it stands alone, such as "10:30".
var timeOrScore = regexp.MustCompile(`^\d+([a-wA-W]\w*)?(#.*|:(.{0,5}|\d\d[:-].*))\.?$|^\d+[xX]\d+:?$`)

// insideLinks undoes the escapes of Markdown and JSON, and the unseen marks at which pages let a long link wrap.
var insideLinks = strings.NewReplacer(`\_`, "_", `\/`, "/", "<wbr>", "", "\u200b", "", "\u00ad", "", "\u2060", "")

// findLinks picks the URLs and game IDs out of text, markup or a formula.
func findLinks(text string) []string {
	text = insideLinks.Replace(html.UnescapeString(text))
	var links []string
	if holdsPzprFile(text) { // its link may hold commas, brackets and spaces
		links = fileLink.FindAllString(text, -1)
		text = fileLink.ReplaceAllString(text, " ")
	}
	words := strings.FieldsFunc(text, isAroundLinks)
	for _, word := range words {
		link := strings.TrimLeft(strings.TrimRight(word, afterLinks), "_~")
		if isLink(link) && (len(words) == 1 || !timeOrScore.MatchString(link)) && !isLabel(word, text) {
			links = append(links, link)
		}
	}
	return slices.Compact(links)
}

// isAroundLinks is true of what no link holds, and text and markup put around one.
func isAroundLinks(r rune) bool {
	if r >= 'a' && r <= 'z' || r >= '/' && r <= ':' || r == '…' {
		return false
	}
	return r > unicode.MaxASCII || lines.IsSeparator(r) || strings.ContainsRune("'`<>()[]{}|*\\", r)
}

// isLabel is true of the start of a link with an ellipsis, which pages show for
// a long one, if the text has the whole link too.
func isLabel(word, text string) bool {
	start, cut := strings.CutSuffix(strings.Replace(word, "…", "...", 1), "...")
	return cut && len(text) <= maxLabelledLine && strings.Count(text, start) > strings.Count(text, word)
}

// parseLink reads a URL or a game ID. Dots at its end are clues if they can be,
// and otherwise punctuation.
func parseLink(link string, hint puzzle.Type) Entry {
	const ellipsis = 3
	link = strings.TrimSpace(link)
	e := parseExactLink(link, hint)
	for dots := 0; e.Err != nil && dots < ellipsis && strings.HasSuffix(link, "."); dots++ {
		link = strings.TrimRight(link[:len(link)-1], afterLinks)
		e = parseExactLink(link, hint)
	}
	return e
}

func parseExactLink(link string, hint puzzle.Type) Entry {
	e := Entry{Text: link}
	switch name := unreadFormat(link); {
	case name != "":
		e.Err = fmt.Errorf("this is a %s link, a format that gridproof does not read; give the puzzle as a puzz.link URL or a text grid", name)
	case isSudokuLine(link):
		e.Puzzle = parseSudokuLine(link)
	case holdsPzprFile(link):
		e.Puzzle, e.Err = parseFileLink(link)
	case !strings.HasPrefix(link, site) && tatham.IsLink(link):
		e.Puzzle, e.Err = tatham.Parse(link, hint)
	default:
		e.Puzzle, e.Err = puzzlink.Parse(link)
		e.Doubts.link = link
	}
	return e
}

// afterClues matches what may follow the clues in a URL.
var afterClues = regexp.MustCompile(`(?i)(/|%2f)*=?([&#][^/]*)?$`)

// endsEarly reports whether a valid URL has room for more clues.
func endsEarly(link string) bool {
	stem := afterClues.ReplaceAllString(link, "")
	return slices.ContainsFunc([]string{"g", "/g"}, func(more string) bool {
		_, err := puzzlink.Parse(stem + more)
		return err == nil
	})
}

// lastDot returns the clue that a dot at the very end of a valid URL stands for, if any.
func lastDot(link string) puzzle.Clue {
	if stem, found := strings.CutSuffix(link, "."); found {
		with, _ := puzzlink.Parse(link)
		without, _ := puzzlink.Parse(stem)
		for position, clue := range without.Clues {
			if with.Clues[position] != clue {
				return with.Clues[position]
			}
		}
	}
	return puzzle.Blank
}
