//go:build external

package webpage

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/puzzle"
)

// task is a puzzle on a page, and the marks that solve it.
type task struct {
	draw.Card
	id     string
	needed []draw.Mark
	// wrong is a mark that the solution does not have.
	wrong draw.Mark
}

func (k task) is(kinds ...puzzle.AnswerKind) bool {
	return slices.Contains(kinds, k.Puzzle.Type.AnswerKind())
}

func (k task) takesNumbers() bool { return k.is(puzzle.NumberAnswer, puzzle.DigitAnswer) }

func (k task) takesPath() bool { return k.is(puzzle.PathAnswer, puzzle.ShadedPathAnswer) }

func newTask(number int, card draw.Card) task {
	k := task{Card: card, id: fmt.Sprint("#p", number)}
	onEdges := k.is(puzzle.RegionAnswer, puzzle.LoopAnswer, puzzle.PathAnswer)
	for _, right := range draw.Solved(card.Puzzle, card.Solution) {
		switch {
		case right.IsCell() == onEdges && !k.is(puzzle.ShadedPathAnswer):
		case right.Value == 0:
			k.wrong = draw.Mark{Place: right.Place, Value: 1}
		default:
			k.needed = append(k.needed, right)
		}
	}
	if k.takesNumbers() {
		k.wrong = draw.Mark{Place: k.needed[0].Place, Value: k.needed[0].Value%4 + 1}
	}
	return k
}

// ends gives the points between which a solver draws the line at an edge.
func (k task) ends(edge draw.Place) (from, to draw.Place) {
	step := draw.Place{X: edge.X % 2, Y: edge.Y % 2}
	if k.takesPath() {
		step = draw.Place{X: step.Y, Y: step.X}
	}
	return draw.Place{X: edge.X - step.X, Y: edge.Y - step.Y}, draw.Place{X: edge.X + step.X, Y: edge.Y + step.Y}
}

// keypad lists the buttons that write a number.
func (k task) keypad(number int) []string {
	if k.is(puzzle.DigitAnswer) {
		return []string{fmt.Sprintf("%s[value='%d']", buttonOf(k.id, "number"), number)}
	}
	var buttons []string
	for _, digit := range strconv.Itoa(number) {
		buttons = append(buttons, fmt.Sprintf("%s[value='%c']", buttonOf(k.id, "digit"), digit))
	}
	return buttons
}

// solver works a page by one device.
type solver interface {
	turnTo(task)
	write(task, draw.Mark)
	use(k task, action string)
	leave(task)
}

type byMouse struct{ tab }

func (byMouse) turnTo(task) {}
func (byMouse) leave(task)  {}

func (m byMouse) use(k task, action string) { m.click(k.id, action) }

func (m byMouse) write(k task, mark draw.Mark) {
	m.middleOf(k.id + " .frame")
	if !mark.IsCell() {
		from, to := k.ends(mark.Place)
		m.drag(input.MouseButtonLeft, m.pointsOf(k.id, from, to)...)
		return
	}
	m.drag(input.MouseButtonLeft, m.pointsOf(k.id, mark.Place)...)
	if k.takesNumbers() {
		for _, button := range k.keypad(mark.Value) {
			m.drag(input.MouseButtonLeft, m.middleOf(button))
		}
	}
}

type byTouch struct{ tab }

func (f byTouch) turnTo(k task) {
	f.tap(k.id + " .frame > svg")
	f.expect(`all("article.open").map((e) => "#" + e.id)`, k.id)
}

func (f byTouch) leave(k task) {
	f.use(k, "view")
	f.expect(count("article.open"), "0")
	f.expect(`new Promise((done) => history.state ? onpopstate = () => done(true) : done(true))`, "true")
}

func (f byTouch) use(k task, action string) { f.tap(buttonOf(k.id, action)) }

func (f byTouch) write(k task, mark draw.Mark) {
	if !mark.IsCell() {
		from, to := k.ends(mark.Place)
		points := f.pointsOf(k.id, from, to)
		f.touch(points[:1], points[1:])
		return
	}
	f.touch(f.pointsOf(k.id, mark.Place))
	if k.takesNumbers() {
		for _, button := range k.keypad(mark.Value) {
			f.tap(button)
		}
	}
}

type byKeyboard struct {
	tab
	cursor draw.Place
}

// turnTo expects the cursor where a newly loaded page has it.
func (b *byKeyboard) turnTo(k task) {
	b.cursor = draw.Place{X: 1, Y: 1}
	if k.is(puzzle.RegionAnswer, puzzle.LoopAnswer) {
		b.cursor = draw.Place{}
	}
}

func (*byKeyboard) leave(task) {}

func (b *byKeyboard) use(k task, action string) {
	if key, has := map[string]string{"undo": "u", "redo": "r", "hint": "h"}[action]; has {
		b.focus(k.id + " .frame")
		b.keys(key)
		return
	}
	b.focus(buttonOf(k.id, action))
	b.keys(kb.Enter)
}

func (b *byKeyboard) moveTo(to draw.Place, held ...chromedp.Modifier) {
	right, down := (to.X-b.cursor.X)/2, (to.Y-b.cursor.Y)/2
	b.keys(strings.Repeat(kb.ArrowRight, max(right, 0))+strings.Repeat(kb.ArrowLeft, max(-right, 0))+
		strings.Repeat(kb.ArrowDown, max(down, 0))+strings.Repeat(kb.ArrowUp, max(-down, 0)), held...)
	b.cursor = to
}

func (b *byKeyboard) write(k task, mark draw.Mark) {
	b.focus(k.id + " .frame")
	if !mark.IsCell() {
		from, to := k.ends(mark.Place)
		b.moveTo(from)
		b.moveTo(to, chromedp.ModifierCtrl)
		return
	}
	b.moveTo(mark.Place)
	switch {
	case k.takesNumbers():
		b.keys(strconv.Itoa(mark.Value))
	case k.takesPath():
		b.keys(" ")
	default:
		b.keys(kb.Enter)
	}
}

// solveAll solves the example of each type, with a mistake, a hint, a reload and an undo on the way.
func solveAll(t *testing.T, on screen, kinds []puzzle.Type, newSolver func(tab) solver) {
	t.Helper()
	var cards []draw.Card
	var tasks []task
	for i, kind := range kinds {
		cards = append(cards, exampleCard(kind, "1"))
		tasks = append(tasks, newTask(i+1, cards[i]))
	}
	b := open(t, on, renderSolved(t, cards...))
	s := newSolver(b)
	beforeHint, afterHint := map[string]string{}, map[string]string{}
	for _, k := range tasks {
		s.turnTo(k)
		s.write(k, k.wrong)
		s.use(k, "check")
		b.expectTitle(k.id, "Something is wrong.")
		b.expect(`all("`+k.id+` .wrong").length`, "0")
		s.use(k, "where")
		b.expect(`all("`+k.id+` .wrong").map((e) => e.getBBox()).map((box) => [box.x + box.width / 2, box.y + box.height / 2])`,
			fmt.Sprintf("%d,%d", k.wrong.X*draw.Cell/2, k.wrong.Y*draw.Cell/2))
		s.use(k, "hint")
		b.expectTitle(k.id, "First, a mistake.")
		s.use(k, "undo")
		s.write(k, k.needed[0])
		s.use(k, "check")
		b.expectTitle(k.id, "Nothing is wrong so far.")
		beforeHint[k.id] = b.value(drawn(k.id))
		s.use(k, "hint")
		afterHint[k.id] = b.value(drawn(k.id))
		if !strings.Contains(b.title(k.id), "Hint ") || afterHint[k.id] == beforeHint[k.id] {
			t.Errorf("%v: a hint says %q, or draws nothing", k.Puzzle, b.title(k.id))
		}
		s.leave(k)
	}
	b.do(chromedp.Reload())
	for _, k := range tasks {
		b.expect(drawn(k.id), afterHint[k.id])
		s.turnTo(k)
		s.use(k, "undo")
		b.expect(drawn(k.id), beforeHint[k.id])
		for _, mark := range k.needed[1:] {
			b.expectTitle(k.id, "")
			s.write(k, mark)
		}
		b.expectTitle(k.id, "Solved!")
		s.leave(k)
	}
	b.expect(`all("nav .solved").length`, strconv.Itoa(len(tasks)))
}

func oneOfEachKind() (kinds []puzzle.Type) {
	for _, kind := range puzzle.Types() {
		if !slices.ContainsFunc(kinds, func(other puzzle.Type) bool { return other.AnswerKind() == kind.AnswerKind() }) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

func TestExternalSolvingEveryTypeByMouse(t *testing.T) {
	solveAll(t, desktop, puzzle.Types(), func(b tab) solver { return byMouse{b} })
}

func TestExternalSolvingEveryKindByTouch(t *testing.T) {
	solveAll(t, phone, oneOfEachKind(), func(b tab) solver { return byTouch{b} })
}

func TestExternalSolvingEveryKindByKeyboard(t *testing.T) {
	solveAll(t, desktop, oneOfEachKind(), func(b tab) solver { return &byKeyboard{tab: b} })
}
