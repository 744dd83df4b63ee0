//go:build external

package webpage

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/internal/explain"
	"github.com/gridproof/gridproof/internal/logic"
	"github.com/gridproof/gridproof/puzzle"
)

func generatedCard(t *testing.T, kind puzzle.Type, size puzzle.Size) draw.Card {
	t.Helper()
	made, err := gen.Generate(gen.Request{Type: kind, Size: size, Seed: "1"})
	if err != nil {
		t.Fatal(err)
	}
	return draw.Card{Puzzle: made.Puzzle, Solution: made.Solution, Grade: made.Grade}
}

func square(side int) puzzle.Size { return puzzle.Size{Width: side, Height: side} }

func count(selector string) string { return `all("` + selector + `").length` }

func texts(selector string) string {
	return `all("` + selector + `").map((e) => e.textContent).join(" ")`
}

// stroke drags the mouse through places, given as x and y in turn.
func (b tab) stroke(card string, button input.MouseButton, coordinates ...int) {
	b.t.Helper()
	var places []draw.Place
	for i := 0; i < len(coordinates); i += 2 {
		places = append(places, draw.Place{X: coordinates[i], Y: coordinates[i+1]})
	}
	b.middleOf(card + " .frame")
	b.drag(button, b.pointsOf(card, places...)...)
}

func TestExternalHintsAloneSolveEveryType(t *testing.T) {
	var cards []draw.Card
	for _, kind := range puzzle.Types() {
		cards = append(cards, generatedCard(t, kind, square(6)))
	}
	b := open(t, desktop, renderSolved(t, cards...))
	for i, card := range cards {
		id := "#p" + strconv.Itoa(i+1)
		// Each hint must be a later step or part than the last, and outline something.
		b.expect(`all("`+id+`").map((card) => {
			for (let last = 0; !card.matches(".solved"); ) {
				card.querySelector("[data-action=hint]").click();
				const title = card.querySelector(".title").textContent;
				const [, step, part = 0] = /Hint (\d+) of \d+(?:, part (\d+))?/.exec(title) ?? [];
				const number = 1000 * step + Number(part);
				if (!(number > last) || !card.querySelector(".frame .found")) return title;
				last = number;
			}
			return "solved";
		})`, "solved")
		if card.Puzzle.Type.Labelled() {
			b.expect(count(id+" .region"), strconv.Itoa(card.Puzzle.Area()))
		}
	}
}

func TestExternalAHintStartsFromTheSolversMarks(t *testing.T) {
	digits, regions := exampleCard(puzzle.Sudoku, "1"), exampleCard(puzzle.Shikaku, "1")
	cellByCell := func(card draw.Card) (steps []explain.Step) {
		for cell := range card.Solution {
			at := card.Puzzle.Cell(cell)
			steps = append(steps, explain.Step{Cells: []explain.Cell{{Row: at.Row, Col: at.Col}}})
		}
		return steps
	}
	b := open(t, desktop, renderWith(t, "", cellByCell, digits, regions))
	mouse := byMouse{b}

	t.Log("steps that were made are passed over, in whatever order they were made")
	k := newTask(1, digits)
	for _, i := range []int{3, 0, 1} {
		mouse.write(k, k.needed[i])
	}
	b.click(k.id, "hint")
	third := k.needed[2].Y/2*digits.Puzzle.Width + k.needed[2].X/2
	b.expectTitle(k.id, "Hint "+strconv.Itoa(third+1)+" of")

	t.Log("a mistake comes first, and can be rubbed out")
	mouse.write(k, k.wrong)
	b.click(k.id, "hint")
	b.expect(texts("#p1 .why"), "The number at r1c3 is wrong.")
	b.click(k.id, "erase")
	b.expect(`document.activeElement.dataset.action`, "hint")
	b.expect(count("#p1 .number"), "3")

	t.Log("a region's border stands for its cells")
	k = newTask(2, regions)
	for _, mark := range k.needed {
		before, after := draw.Place{X: (mark.X - 1) / 2, Y: (mark.Y - 1) / 2}, draw.Place{X: mark.X / 2, Y: mark.Y / 2}
		if regions.Solution[before.Y*6+before.X] == 0 || regions.Solution[after.Y*6+after.X] == 0 {
			mouse.write(k, mark)
		}
	}
	b.click(k.id, "hint")
	firstOutside := slices.IndexFunc(regions.Solution, func(region int) bool { return region != 0 })
	b.expectTitle(k.id, "Hint "+strconv.Itoa(firstOutside+1)+" of")
}

func TestExternalALongStepComesInParts(t *testing.T) {
	inParts := func(card draw.Card) []explain.Step {
		steps := rowByRow(card)
		for cell := card.Puzzle.Area() - 1; len(steps[0].Premises) < 3; cell-- {
			if card.Puzzle.Clues[cell] != puzzle.Blank {
				continue
			}
			at, wrong := card.Puzzle.Cell(cell), card.Solution[cell]%2+1
			steps[0].Premises = append(steps[0].Premises, explain.Reason{
				Technique: "ruling out",
				Why:       strings.Repeat("word ", wholeStepWords),
				Lines:     []string{"Not " + strconv.Itoa(wrong) + "."},
				Draws:     []explain.Mark{{Row: at.Row, Col: at.Col, Kind: logic.RuledOut, Value: &wrong}},
			})
		}
		return steps
	}
	card := exampleCard(puzzle.Sudoku, "")
	b := open(t, desktop, renderWith(t, "", inParts, card))
	for part := 1; part <= 2; part++ {
		b.click("#p1", "hint")
		b.expectTitle("#p1", "Hint 1 of 6, part "+strconv.Itoa(part)+" of 3: ruling out")
		b.expect(count("#p1 .struck"), strconv.Itoa(part))
		b.expect(count("#p1 .number"), "0")
	}
	b.click("#p1", "undo")
	b.click("#p1", "hint")
	b.expectTitle("#p1", "Hint 1 of 6, part 2 of 3")
	b.click("#p1", "hint")
	b.expectTitle("#p1", "Hint 1 of 6, part 3 of 3: copying")
	b.expect(count("#p1 .earlier .premise"), "3")
}

func TestExternalNotesComeAndGoWithTheirHint(t *testing.T) {
	withNotes := func(card draw.Card) []explain.Step {
		steps := rowByRow(card)
		last := card.Puzzle.Height - 1
		wrong := card.Solution[card.Puzzle.Index(puzzle.Cell{Row: last, Col: 1})]%2 + 1
		steps[0].Marks = []explain.Mark{
			{Row: last, Col: 1, Kind: logic.RuledOut, Value: &wrong},
			{Row: last, Col: 1, Kind: logic.Arm, Side: "top"},
		}
		return steps
	}
	b := open(t, desktop, renderWith(t, "", withNotes, exampleCard(puzzle.Sudoku, ""), exampleCard(puzzle.Sashigane, "")))
	b.click("#p1", "hint")
	b.click("#p2", "hint")
	b.expect(texts("#p1 .marks"), "A number that is struck out cannot go in its cell. A green arrow points along an arm, towards its bend.")
	b.do(chromedp.Reload())
	b.expect(texts("#p1 .struck"), "2")
	b.expect(count("#p2 .note"), "2")
	b.click("#p1", "undo")
	b.click("#p2", "restart")
	b.expect(drawn("#p1")+"+"+drawn("#p2"), "")
}

func TestExternalAidsAndDrags(t *testing.T) {
	const left, right = input.MouseButtonLeft, input.MouseButtonRight
	fillomino, err := puzzle.New(puzzle.Fillomino, puzzle.Size{Width: 6, Height: 2})
	if err != nil {
		t.Fatal(err)
	}
	twelves := draw.Card{Puzzle: fillomino, Solution: puzzle.Solution{12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12}}
	b := open(t, desktop, render(t, "", exampleCard(puzzle.LITS, ""), exampleCard(puzzle.StarBattle, ""), exampleCard(puzzle.Slitherlink, ""), twelves))

	t.Log("a drag shades every cell on its way, dots spare shading, and a drag from shading rubs out")
	b.stroke("#p1", left, 1, 1, 5, 1)
	b.stroke("#p1", right, 11, 1, 1, 1)
	b.expect(`[`+count("#p1 .shading")+`,`+count("#p1 .dot")+`]`, "3,3")
	b.stroke("#p1", left, 3, 1, 11, 1)
	b.expect(`[`+count("#p1 .shading")+`,`+count("#p1 .dot")+`]`, "1,3")

	t.Log("a restart can be undone and redone")
	b.click("#p1", "restart")
	b.expect(drawn("#p1"), "")
	b.keys("z", chromedp.ModifierCtrl)
	b.expect(count("#p1 .dot"), "3")
	b.click("#p1", "redo")
	b.expect(drawn("#p1"), "")

	t.Log("a drag places one star")
	b.stroke("#p2", left, 1, 1, 7, 1)
	b.expect(count("#p2 .star"), "1")

	t.Log("lines are dragged, clicked and crossed out, or drawn with the pen down")
	b.stroke("#p3", left, 0, 0, 6, 0, 6, 4)
	b.stroke("#p3", left, 3, 0)
	b.stroke("#p3", right, 2, 3)
	b.expect(`[`+count("#p3 .line")+`,`+count("#p3 .cross")+`]`, "4,1")
	b.stroke("#p3", left, 12, 0, 12, 2)
	b.keys(kb.Enter + kb.ArrowDown + kb.ArrowDown + kb.Enter + kb.ArrowLeft)
	b.keys(kb.ArrowLeft, chromedp.ModifierShift)
	b.expect(`[`+count("#p3 .line")+`,`+count("#p3 .cross")+`]`, "7,2")

	t.Log("pencil marks come and go, and are no mistake")
	b.stroke("#p4", right, 1, 1)
	b.keys("51233")
	b.expect(texts("#p4 .pencilled"), "1 2 5")
	b.click("#p4", "check")
	b.expectTitle("#p4", "Nothing is wrong")

	t.Log("two digits are one number and one move, and a drag copies it")
	b.stroke("#p4", left, 1, 1)
	b.keys("12")
	b.expect(texts("#p4 .over text"), "12")
	b.keys("u")
	b.expect(texts("#p4 .over text"), "1 2 5")
	b.keys("r")
	b.stroke("#p4", left, 1, 1, 11, 1)
	b.expect(texts("#p4 .over text"), "12 12 12 12 12 12")

	t.Log("a drag over empty cells selects them all, and a full board with a mistake says so")
	b.stroke("#p4", left, 1, 3, 11, 3)
	b.keys("6")
	b.expectTitle("#p4", "The board is full, but")
	b.expect(count("#p4 .border"), "6")
}

func TestExternalPlayWithDamagedStorageOrNone(t *testing.T) {
	card := exampleCard(puzzle.Nurikabe, "")
	b, k := open(t, desktop, render(t, "", card)), newTask(1, card)
	byMouse{b}.write(k, k.needed[0])
	for _, damaged := range []string{`"{"`, `"null"`, `'{"made": 1, "moves": [[[16, "<b>"]]]}'`, `'{"made": 1, "moves": [[[0, 1]]]}'`} {
		b.value(`localStorage.setItem(localStorage.key(0), ` + damaged + `)`)
		b.do(chromedp.Reload())
		b.expect(drawn("#p1"), "")
	}
	b.beforeEachLoad(`Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } })`)
	b.do(chromedp.Reload())
	for _, mark := range k.needed {
		byMouse{b}.write(k, mark)
	}
	b.expectTitle("#p1", "Solved!")
	b.expect(count(".unsaved"), "1")
}

// isInSight is an expression for whether the first match can be seen, and is not scrolled away or covered.
func isInSight(selector string) string {
	return `all("` + selector + `").slice(0, 1).map((e) => {
		const box = e.getBoundingClientRect();
		const within = e.closest(".frame > svg") ?? e;
		return within.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
	})`
}

func TestExternalAHintOnALargeBoardIsInSight(t *testing.T) {
	p := oneRectangle(t, 40, 40)
	p.Clues[1], p.Clues[p.Area()-1] = 800, 800
	solution := slices.Concat(make(puzzle.Solution, 800), slices.Repeat(puzzle.Solution{1}, 800))
	corners := func(draw.Card) (steps []explain.Step) {
		for _, cell := range []explain.Cell{{Row: 39}, {Col: 39}, {Row: 39, Col: 38}, {}, {Row: 20}} {
			steps = append(steps, explain.Step{Cells: []explain.Cell{cell}})
		}
		return steps
	}
	html := renderWith(t, "", corners, draw.Card{Puzzle: p, Solution: solution})
	for _, on := range []screen{desktop, chromedp.EmulateViewport(700, 500), phone} {
		b := open(t, on, html)
		for _, action := range []string{"hint", "hint", "view", "hint", "hint"} {
			b.click("#p1", action)
			if action == "hint" {
				b.expect(isInSight(".frame .found"), "true")
				b.expect(isInSight(".title"), "true")
			}
		}
	}
}

func TestExternalTwentyByTwentyOnAPhone(t *testing.T) {
	const cellSide = `Math.round(48 * all(".frame > svg")[0].getScreenCTM().a)`
	b := open(t, phone, render(t, "", generatedCard(t, puzzle.Heyawake, square(20))))

	t.Log("the page fits the screen, and its links a finger")
	b.expect(`document.documentElement.scrollWidth`, "390")
	b.expect(`all("nav a").every((e) => Math.min(e.offsetWidth, e.offsetHeight) >= 44)`, "true")

	t.Log("a finger on the page marks nothing, and a tap opens the board with cells that it can hit")
	middle := b.middleOf(".frame")
	b.touch([]point{middle}, []point{{middle.x + 60, middle.y}})
	b.expect(count("article.open"), "0")
	b.tap(".frame")
	b.expect(drawn("#p1"), "")
	b.expect(cellSide, "30")
	b.expect(`all(".controls button").every((e) => e.offsetHeight >= 44 && e.getBoundingClientRect().bottom <= innerHeight)`, "true")

	t.Log("taps cycle through shading, a dot and nothing")
	centre := b.middleOf(".frame")
	for _, want := range []string{"shading", "dot", ""} {
		b.touch([]point{{centre.x + 5, centre.y + 5}})
		if got := b.value(drawn("#p1")); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("a tap left %q, want %q", got, want)
		}
	}

	t.Log("two fingers zoom and scroll, and so does the Move tool, and neither marks anything")
	b.touch([]point{{150, 300}}, []point{{150, 300}, {250, 300}}, []point{{100, 300}, {300, 300}})
	b.expect(cellSide, "60")
	const scrolled = `[all(".frame")[0].scrollLeft, 0]`
	before := b.point(scrolled)
	b.tap(buttonOf("#p1", "move"))
	b.touch([]point{{250, 300}}, []point{{150, 300}})
	if moved := b.point(scrolled).x - before.x; moved < 99 || moved > 101 {
		t.Errorf("the board moved by %v", moved)
	}
	b.expect(drawn("#p1"), "")
	b.expect(`new Promise(requestAnimationFrame).then(() => Math.round(all(".rows rect")[0].getBoundingClientRect().x - all(".frame")[0].getBoundingClientRect().x))`, "0")

	t.Log("a reload keeps the board open, and Back closes it")
	b.do(chromedp.Reload())
	b.expect(count("article.open"), "1")
	b.expect(`new Promise((done) => { addEventListener("popstate", () => done(`+count("article.open")+`)); history.back(); })`, "0")
}
