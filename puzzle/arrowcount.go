package puzzle

import "strings"

// An arrow with a count is packed in one negative number, below all other
// clues. Each arrow has a range of values: one for "?", then one for each count.
const (
	maxArrowCount   = 4095 // three hexadecimal digits of a URL
	countsPerArrow  = maxArrowCount + 2
	firstArrowCount = -10000
	arrowKinds      = 4
)

// ArrowCountClue returns the Yajilin clue with an arrow, from [ArrowUp] to
// [ArrowRight], and a count, which is a number up to 4095 or [Wild]. With the
// arrow [Blank] it is the count itself. Anything else gives a clue that
// [Puzzle.Validate] refuses.
func ArrowCountClue(arrow, count Clue) Clue {
	if arrow == Blank {
		return count
	}
	number, isNumber := count.Number()
	if _, isArrow := arrow.Arrow(); !isArrow || number > maxArrowCount || !isNumber && count != Wild {
		return noClue
	}
	place := 0
	if isNumber {
		place = number + 1
	}
	return firstArrowCount - (ArrowUp-arrow)*countsPerArrow - Clue(place)
}

// ArrowCount returns the parts of a Yajilin clue, as [ArrowCountClue] took
// them: so a clue without an arrow gives [Blank] and itself.
func (c Clue) ArrowCount() (arrow, count Clue) {
	packed := firstArrowCount - int(c)
	if packed < 0 || packed >= arrowKinds*countsPerArrow {
		return Blank, c
	}
	arrow = ArrowUp - Clue(packed/countsPerArrow)
	if place := packed % countsPerArrow; place > 0 {
		return arrow, NumberClue(place - 1)
	}
	return arrow, Wild
}

var (
	// People also write an arrow beside a count as the first letter of its direction.
	arrowsOfCounts = notation{symbols: []symbol{
		spelt(ArrowUp, "^", "↑", "u", "U"), spelt(ArrowDown, "v", "V", "↓", "d", "D"),
		spelt(ArrowLeft, "<", "←", "l", "L"), spelt(ArrowRight, ">", "→", "r", "R"),
	}}
	countsOfArrows = notation{most: maxArrowCount, symbols: questionMark}
)

// arrowCountText writes the count and then the arrow, or "" if there is no arrow.
func arrowCountText(clue Clue) string {
	arrow, count := clue.ArrowCount()
	if arrow == Blank {
		return ""
	}
	return countsOfArrows.text(count) + arrowsOfCounts.text(arrow)
}

// parseArrowCount reads a count with an arrow on either side of it.
func parseArrowCount(text string) (Clue, bool) {
	const countCharacters = "0123456789?"
	arrowText := strings.Trim(text, countCharacters)
	countText, arrowIsLast := strings.CutSuffix(text, arrowText)
	if !arrowIsLast {
		countText = strings.TrimPrefix(text, arrowText)
	}
	arrow, hasArrow := arrowsOfCounts.parse(arrowText)
	count, hasCount := countsOfArrows.parse(countText)
	if !hasArrow || !hasCount {
		return Blank, false
	}
	return ArrowCountClue(arrow, count), true
}

func turnArrowCount(clue Clue, s symmetry) Clue {
	arrow, count := clue.ArrowCount()
	return ArrowCountClue(turnArrow(arrow, s), count)
}
