package format

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// This file tells the words around puzzles, which are passed over, from what is
// left of a puzzle or a claim, which never is.

var (
	// notComment matches what only starts like one: "#2 …", and a Markdown heading with a link.
	notComment = regexp.MustCompile(`^"?#(\d+[\s,;"].*[/:]|#+ .*://|.*\]\()`)
	// decoration matches a rule, an empty quotation, an item's number and a date.
	decoration = regexp.MustCompile(`^([-=*_~]{2,}|\* \* \*|[>\s]+|[|:\s]*(---[-|:\s]*|:?-+:?\|[-|:]*)|\d{1,3}[.):]|` +
		`"?((19|20)\d\d|\d{1,4}[-./]\d\d?[-./]\d{2,4}([ T]\d\d?:[\d:]+)?)[\s,;"]*)$`)
	htmlTag = regexp.MustCompile(`</?[a-zA-Z][a-zA-Z0-9]*(\s[^<>]*)?/?>`)
	// gridSymbols matches the characters of a grid's row, and twoLetters the start of a word.
	gridSymbols = regexp.MustCompile(`^[\w\s.,;"?+|@*#<>^/–—-]+$`)
	twoLetters  = regexp.MustCompile(`\pL[^\PLoOxXv]|[^\PLoOxXv]\pL`)
	mangledID   = regexp.MustCompile(`^\d+[xX]\d+\S{4,}$`)
	// fragment matches what could be the rest of a wrapped link, and lastWord the rest of a wrapped sentence.
	fragment = regexp.MustCompile(`^[a-z0-9+=./%@_-]+$`)
	lastWord = regexp.MustCompile(`^[a-z-]+\.?$`)
	// namedClaim matches a field of JSON, YAML or the like, and rowsOfNumbers a solution without a name.
	namedClaim    = regexp.MustCompile(`(?i)\b(solution|answer|clues|fingerprint)(["']\s*:|["']?\s*[:=]\s*["']?(\[|\d+\b))`)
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
	return gridSymbols.MatchString(text) && !twoLetters.MatchString(text) && !decoration.MatchString(text) &&
		!htmlTag.MatchString(text) && len(findLinks(text)) == 0
}

// isProse reports whether a line without puzzles may be passed over. A word on
// its own may as a title, or at the end of a paragraph.
func isProse(text string, isTitle, afterProse bool) bool {
	switch {
	case decoration.MatchString(text):
		return true
	case isGridRow(text), mangledID.MatchString(text), namedClaim.MatchString(text), rowsOfNumbers.MatchString(text):
		return false
	case strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }):
		return false
	case fragment.MatchString(text):
		return isTitle || afterProse && lastWord.MatchString(text)
	}
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) || r > unicode.MaxASCII })
}

// isBareURL reports whether a line is a URL without words around it. One that
// is no puzzle's may be a shortened link to one.
func isBareURL(text string) bool {
	return strings.Contains(text, "://") && bareURL.MatchString(text)
}

var bareURL = regexp.MustCompile(`^[^\pL]*[a-zA-Z]+://\S+$`)

// readProse passes over a line, unless it is what is left of a puzzle.
func (f *file) readProse(l Line) {
	text := l.trimmed()
	isTitle := f.entries == 0 && f.proseLines < maxTitleLines
	_, _, misspelt := parseGridHeader(text)
	isRow := func(text string) bool { return isGridRow(text) && (misspelt != nil || !isRemark(text)) }
	err := errUnrecognised
	if _, overGrid := f.nextIf(isRow); overGrid {
		f.skipWhile(isRow)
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

func (f *file) passOver(l Line) {
	if f.proseLines++; f.proseLines == 1 {
		f.firstProse = l
	}
	switch f.afterProse = true; {
	case f.proseLines > maxTitleLines:
	case f.entries == 0:
		f.Notice("%s: passed over as a title: %.80q", f.source(l), l.trimmed())
	default:
		f.Notice("%s: passed over as prose: %.80q", f.source(l), l.trimmed())
	}
}
