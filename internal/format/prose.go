package format

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/gridproof/gridproof/internal/lines"
	"github.com/gridproof/gridproof/internal/textgrid"
)

// This file tells the words around puzzles, which are passed over, from what is
// left of a puzzle or a claim, which never is.

var (
	// notComment matches what only starts like one: "#2 …", a Markdown heading with a link, and a grid's row.
	notComment = regexp.MustCompile(`^"?#(\d+[\s,;"].*[/:]|#+ .*://|.*\]\(|( [#\d])* \.( [#.\d])*$)`)
	// decoration matches a rule, an empty quotation, an item's number and a date.
	decoration = regexp.MustCompile(`^([-=*_~]{2,}|\* \* \*|[>\s]+|[|:\s]*(---[-|:\s]*|:?-+:?\|[-|:]*)|\d{1,3}[.):]|` +
		`"?((19|20)\d\d|\d{1,4}[-./]\d\d?[-./]\d{2,4}([ T]\d\d?:[\d:]+)?)[\s,;"]*)$`)
	htmlTag = regexp.MustCompile(`</?[a-zA-Z][a-zA-Z0-9]*(\s[^<>]*)?/?>`)
	// garbled matches what words do not hold: the clues of a link or an ID, a path with a size in it, and control characters.
	garbled = regexp.MustCompile(`([a-z]+\d+){3}|^\d+[xX]\d+\S{4,}$|\d[xX]\d+\w*[:;]\w{3}|[a-z][/\\]+\d+[/\\x]+\d+[/\\]+[a-z]|[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f]`)
	anyURL  = regexp.MustCompile(`[a-zA-Z]+://\S+`)
	// hasWord matches a letter or a sign outside ASCII, and loneWord a heading of one word, perhaps with its number,
	// or a script without spaces.
	hasWord  = regexp.MustCompile(`\pL|[^\x00-\x7f\x{fffd}]`)
	loneWord = regexp.MustCompile(`^\D*[\d.,:/x-]*\D*$|[^\x00-\x7f\x{fffd}]`)
	// Under a header with a size, letters without spaces are a row of rooms.
	hasSize     = regexp.MustCompile(`\d[xX×]\d`)
	roomLetters = regexp.MustCompile(`^([A-Z]+|[a-z]+)$`)
	// fragment matches what could be the rest of a wrapped link, and lastWord the rest of a wrapped sentence.
	fragment = regexp.MustCompile(`^[a-z0-9+=./%@_-]+$`)
	lastWord = regexp.MustCompile(`^[a-z-]+\.?$`)
	// namedClaim matches a field of JSON, YAML or the like, and rowsOfNumbers a solution without a name.
	namedClaim    = regexp.MustCompile(`(?i)\b(solution|answer|clues|fingerprint)(["']\s*:|["']?\s*[:=]\s*["']?([\[#]|\d+\b))`)
	rowsOfNumbers = regexp.MustCompile(`\[\s*\[\s*-?\d[^a-mo-tv-z"]*\]`)
)

// isRemark is true of a comment, a Markdown fence, and a picture in box-drawing characters.
func isRemark(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimPrefix(text, `"`))
	return first == '#' && !notComment.MatchString(text) || first >= '─' && first <= '╿' || isFence(text)
}

func isFence(text string) bool { return strings.HasPrefix(text, "```") }

// isGridRow reports whether a line has symbols and numbers but no words.
func isGridRow(text string) bool {
	return textgrid.LooksLikeRow(text) && !decoration.MatchString(text) && !htmlTag.MatchString(text) && len(findLinks(text)) == 0
}

// isProse reports whether a line without puzzles may be passed over. A lower-case
// word on its own may as a title, or at the end of a paragraph.
func isProse(text string, isTitle, afterProse bool) bool {
	switch words := strings.TrimSpace(anyURL.ReplaceAllString(htmlTag.ReplaceAllString(text, " "), " ")); {
	case decoration.MatchString(text), words == "":
		return true
	case isGridRow(text), garbled.MatchString(words), namedClaim.MatchString(text), rowsOfNumbers.MatchString(text):
		return false
	case fragment.MatchString(text):
		return isTitle || afterProse && lastWord.MatchString(text)
	default:
		return hasWord.MatchString(text) && (isTitle || strings.ContainsFunc(words, lines.IsSeparator) || loneWord.MatchString(words))
	}
}

// bareURL matches a URL without words around it. One that is no puzzle's may be a shortened link to one.
var bareURL = regexp.MustCompile(`^[^\pL]*[a-zA-Z]+://\S+$`)

// readProse passes over a line, unless it is what is left of a puzzle.
func (f *file) readProse(l lines.Line) {
	text := l.Trimmed()
	isTitle := f.entries == 0 && f.proseLines < maxTitleLines
	_, _, misspelt := textgrid.ParseHeader(text)
	isRow := func(row string) bool {
		if misspelt == nil {
			return isGridRow(row) && !isRemark(row)
		}
		return isGridRow(row) || hasSize.MatchString(text) && roomLetters.MatchString(row)
	}
	err := errUnrecognised
	if _, overGrid := f.input.NextIf(isRow); overGrid {
		f.input.SkipWhile(isRow)
		if misspelt != nil {
			err = misspelt
		}
	} else if !f.amongJSON && isProse(text, isTitle, f.afterProse) {
		f.passOver(l)
		return
	} else if namedClaim.MatchString(text) {
		err = errLooseClaim
	}
	f.emit(l, Entry{Text: text, Err: err})
}

func (f *file) passOver(l lines.Line) {
	f.proseLines++
	if f.proseLines == 1 {
		f.firstProse = l
	}
	f.afterProse = true
	switch {
	case f.proseLines > maxTitleLines:
	case f.entries == 0:
		f.Notice("%s: passed over as a title: %.80q", f.source(l), l.Trimmed())
	default:
		f.Notice("%s: passed over as prose: %.80q", f.source(l), l.Trimmed())
	}
}
