package puzzle

import (
	"slices"
	"strconv"
	"strings"
)

// ClueKind says what is printed on a board. Formats and pictures go by it, so
// that they need not know each type.
type ClueKind uint8

// The kinds of clue. The comments give the values besides [Blank], and their [ClueKind.Text].
const (
	// SizeClues are numbers from 1, and [Wild] "?".
	SizeClues ClueKind = iota + 1
	// ShapeClues are [Tall] "|", [Wide] "-", [Square] "+" and [Wild] "?".
	ShapeClues
	// DotClues are [Dot] "O" and [BlackDot] "@", on cells, edges and corners.
	DotClues
	// CircleArrowClues are circled numbers from 1, [Circle] "o", the arrows
	// "^", "v", "<" and ">", and [Wild] "?".
	CircleArrowClues
	// SideCountClues are numbers from 0 to 4, and [Wild] "?".
	SideCountClues
	// BlackCellClues are black cells with a number from 0 to 4, or [Wild] "#" without one.
	BlackCellClues
	// LabelClues are numbers from 0 to 1295 that are only compared, and [Wild] "?".
	LabelClues
	// RoomCountClues are borders, and in a room's first cell a number from 0 or [Wild] "?".
	RoomCountClues
	// RoomClues are borders alone.
	RoomClues
	// RunClues are made by [RunsClue], and written run after run: "3", "12", "1??".
	RunClues
	// DigitClues are numbers from 1 to the board's side, and [Wild] "?".
	DigitClues
	// SightClues are circled numbers from 0, and [Wild] "?".
	SightClues
	// CircleClues are circled numbers from 0, and [Circle] "o".
	CircleClues
	// PearlClues are [WhitePearl] "W" and [BlackPearl] "B".
	PearlClues
	// ArrowCountClues are made by [ArrowCountClue], and written count first: "2^",
	// "0>", "?v", or "2" and "?" without an arrow. [EmptyBlock] is "x".
	ArrowCountClues
)

// notation is the values that a kind of clue takes, and how they are written.
type notation struct {
	// least and most bound the numbers. There are none if most is 0.
	least, most int
	symbols     []symbol
	borders     bool
	// essence strips a clue of decoration, and shows it as it reads on a turned
	// or mirrored board. It is nil if that changes nothing.
	essence func(Clue, symmetry) Clue
	// compoundText and parseCompound, if set, are for clues of several parts that
	// are too many to list as symbols.
	compoundText  func(Clue) string
	parseCompound func(string) (Clue, bool)
}

// symbol is a clue that is not a number. The first spelling is the one written.
type symbol struct {
	clue      Clue
	spellings []string
}

func spelt(clue Clue, spellings ...string) symbol { return symbol{clue, spellings} }

var (
	questionMark = []symbol{spelt(Wild, "?")}

	notations = [...]notation{
		SizeClues: {least: 1, most: int(MaxNumber), symbols: questionMark},
		ShapeClues: {essence: turnShape, symbols: []symbol{
			spelt(Tall, "|"), spelt(Wide, "-", "–", "—"), spelt(Square, "+"), spelt(Wild, "?"),
		}},
		DotClues: {essence: func(Clue, symmetry) Clue { return Dot }, symbols: []symbol{
			spelt(Dot, "O", "o"), spelt(BlackDot, "@", "*"),
		}},
		CircleArrowClues: {least: 1, most: int(MaxNumber), essence: turnArrow, symbols: []symbol{
			spelt(Circle, "o", "O", "○"), spelt(Wild, "?"),
			spelt(ArrowUp, "^", "↑"), spelt(ArrowDown, "v", "V", "↓"), spelt(ArrowLeft, "<", "←"), spelt(ArrowRight, ">", "→"),
		}},
		SideCountClues: {most: 4, symbols: questionMark},
		BlackCellClues: {most: 4, symbols: []symbol{spelt(Wild, "#", "x", "X", "B", "b", "■", "?")}},
		LabelClues:     {most: 36*36 - 1, symbols: questionMark}, // two digits of a URL
		RoomCountClues: {most: int(MaxNumber), symbols: questionMark, borders: true},
		RoomClues:      {borders: true},
		RunClues:       {most: maxRunLength, symbols: append(runSymbols(), questionMark...), essence: sortRuns},
		DigitClues:     {least: 1, most: int(MaxNumber), symbols: questionMark},
		SightClues:     {most: int(MaxNumber), symbols: questionMark},
		CircleClues:    {most: int(MaxNumber), symbols: []symbol{spelt(Circle, "o", "O", "○", "?")}},
		PearlClues: {symbols: []symbol{
			spelt(WhitePearl, "W", "w", "o", "O", "○"), spelt(BlackPearl, "B", "b", "@", "*", "●"),
		}},
		ArrowCountClues: {
			most: maxArrowCount, symbols: []symbol{spelt(Wild, "?"), spelt(EmptyBlock, "x", "X", "+")},
			essence: turnArrowCount, compoundText: arrowCountText, parseCompound: parseArrowCount,
		},
	}
)

// runSymbols lists the clues of several runs that a URL can spell. They
// include all that fit round a cell.
func runSymbols() []symbol {
	var symbols []symbol
	var extend func(runs []Clue, text string, count int, longest Clue)
	extend = func(runs []Clue, text string, count int, longest Clue) {
		if len(runs) == count {
			symbols = append(symbols, spelt(RunsClue(runs...), text))
			return
		}
		extend(append(runs, Wild), text+"?", count, longest)
		for run := Clue(1); run <= longest; run++ {
			extend(append(runs, run), text+strconv.Itoa(int(run)), count, longest)
		}
	}
	for count := 2; count <= maxRuns; count++ {
		// Each other run takes a cell of the ring, and each run a gap after it.
		extend(nil, "", count, Clue(maxRunLength+1-2*count))
	}
	return symbols
}

func (k ClueKind) notation() *notation {
	if int(k) >= len(notations) {
		return &notation{}
	}
	return &notations[k]
}

func (n *notation) hasNumber(clue Clue) bool {
	number, ok := clue.Number()
	return ok && n.most > 0 && number >= n.least && number <= n.most
}

func (n *notation) symbolIndex(clue Clue) int {
	return slices.IndexFunc(n.symbols, func(s symbol) bool { return s.clue == clue })
}

func (n *notation) allows(clue Clue) bool { return n.hasNumber(clue) || n.text(clue) != "" }

func (n *notation) text(clue Clue) string {
	if n.hasNumber(clue) {
		number, _ := clue.Number()
		return strconv.Itoa(number)
	}
	if i := n.symbolIndex(clue); i >= 0 {
		return n.symbols[i].spellings[0]
	}
	if n.compoundText != nil {
		return n.compoundText(clue)
	}
	return ""
}

func (n *notation) parse(text string) (clue Clue, ok bool) {
	for _, s := range n.symbols {
		if slices.Contains(s.spellings, text) {
			return s.clue, true
		}
	}
	if number, err := strconv.Atoi(text); err == nil && n.hasNumber(NumberClue(number)) {
		return NumberClue(number), true
	}
	if n.parseCompound != nil {
		return n.parseCompound(text)
	}
	return Blank, false
}

// Text writes a clue in ASCII, without spaces. It gives "" for [Blank] and for
// a value that is not of the kind.
func (k ClueKind) Text(clue Clue) string { return k.notation().text(clue) }

// Parse reads what [ClueKind.Text] writes, and other common spellings such as
// "→". It reports false for anything else, so it never gives [Blank].
func (k ClueKind) Parse(text string) (clue Clue, ok bool) {
	return k.notation().parse(strings.TrimSpace(text))
}
