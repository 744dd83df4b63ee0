package format

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/gridproof/gridproof/internal/lines"
	"github.com/gridproof/gridproof/internal/textgrid"
)

// This file tells the words around puzzles, which are passed over, from what is
// left of a puzzle or a claim, which never is.

var (
	// notComment matches what only starts like one: "#2 …", a Markdown heading with a link, and a spreadsheet's error.
	notComment = regexp.MustCompile(`^"?#(\d+[\s,;"].*[/:]|#+ .*://|.*\]\(|N/A\b|[A-Z/0]+[!?])`)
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
	hasSize  = regexp.MustCompile(`\d[xX×]\d`)
	// fragment matches what could be the rest of a wrapped link, and lastWord the rest of a wrapped sentence.
	fragment = regexp.MustCompile(`^[a-z0-9+=./%@_-]+$`)
	lastWord = regexp.MustCompile(`^[a-z-]+\.?$`)
	// namedClaim matches a field of JSON, YAML or the like, and rowsOfNumbers a solution without a name.
	namedClaim = regexp.MustCompile(`(?i)\b((solution|answer)([ _-]?(grid|rows|string|key))?|clues|fingerprint)(["']\s*:|["']?\s*[:=]\s*["']?([\[#┌]|\d+\b|[.#]{2}))|` +
		`\brecipe["']?\s*[:=]\s*["']?v\d|\b(solution|answer)\b.*(\d{9}|[01#][01#. /]{8})`)
	rowsOfNumbers = regexp.MustCompile(`\[\s*\[\s*-?\d[^a-mo-tv-z"]*\]`)
)

// isRemark is true of a comment, a Markdown fence, and a picture in box-drawing characters.
func isRemark(text string) bool {
	isComment := strings.HasPrefix(strings.TrimPrefix(text, `"`), "#") && !notComment.MatchString(text) && !isHashRow(text)
	return isComment || isPicture(text) || isFence(text)
}

func isFence(text string) bool { return strings.HasPrefix(text, "```") }

// isProse reports whether a line without puzzles may be passed over. A lower-case
// word on its own may as a title, or at the end of a paragraph.
func isProse(text string, isTitle, afterProse bool) bool {
	switch words := strings.TrimSpace(anyURL.ReplaceAllString(htmlTag.ReplaceAllString(text, " "), " ")); {
	case decoration.MatchString(text), words == "":
		return true
	case isGridRow(text), garbled.MatchString(words), namedClaim.MatchString(text), rowsOfNumbers.MatchString(text), holdsRows(words):
		return false
	case fragment.MatchString(text):
		return isTitle || afterProse && lastWord.MatchString(text)
	default:
		return hasWord.MatchString(text) && (isTitle || strings.ContainsFunc(words, lines.IsSeparator) || loneWord.MatchString(words))
	}
}

// bareURL matches a URL without words around it. One that is no puzzle's may be a shortened link to one.
var bareURL = regexp.MustCompile(`^[^\pL]*[a-zA-Z]+://\S+$`)

// readProse passes over a line, unless it is what is left of a puzzle or a claim.
func (f *file) readProse(l lines.Line) {
	text := l.Trimmed()
	isTitle := f.entries == 0 && f.proseLines < maxTitleLines
	_, _, misspelt := textgrid.ParseHeader(text)
	err := errUnrecognised
	switch {
	case f.isStrayRow(l) || f.isAboveRow(text):
		err = cmp.Or(misspelt, errStrayRow)
		if isCutSudokuLine(text) {
			err = fmt.Errorf("not a puzzle: a Sudoku on one line has %d characters, and this has %d", sudokuLineLength, len(text))
		}
		f.skipRows()
	case !f.amongJSON && isProse(text, isTitle, f.afterProse):
		f.passOver(l)
		return
	case namedClaim.MatchString(text):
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
