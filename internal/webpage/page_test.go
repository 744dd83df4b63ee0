//go:build external

package webpage

import (
	"bytes"
	"fmt"
	"image/color"
	"image/png"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/internal/explain"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

func (b tab) expectClipboard(card, want string) {
	b.t.Helper()
	b.click(card, "copy")
	if _, err := chromedp.Run(b.ctx, chromedp.Poll[bool](`document.querySelector("`+card+` [data-action=copy]").textContent == "Copied"`)); err != nil {
		b.t.Fatal(err)
	}
	b.expect(`navigator.clipboard.readText()`, want)
}

const places = `.map((e) => "r" + Math.ceil(e.getBBox().y / 48) + "c" + Math.ceil(e.getBBox().x / 48))`

func blanksInRow(p puzzle.Puzzle, row int) (names []string) {
	for col := range p.Width {
		if at := (puzzle.Cell{Row: row, Col: col}); p.Clues[p.Index(at)] == puzzle.Blank {
			names = append(names, at.String())
		}
	}
	return names
}

func TestExternalHintsAnswersAndLinks(t *testing.T) {
	first, second := exampleCard(puzzle.Fillomino, markupSeed), exampleCard(puzzle.Shikaku, " 2\t")
	b := open(t, desktop, render(t, markupSeed, first, second))

	t.Log("markup stays text")
	b.expect(`document.title`, markupSeed)
	b.expect(`all("#p1 .seed")[0].innerText`, markupSeed)
	b.expect(`document.querySelectorAll("img, b").length`, "0")

	t.Log("the answer comes and goes")
	const numbers = `all("#p1 :is(.work, .answer) text").length`
	given, whole := strconv.Itoa(first.Puzzle.ClueCount()), strconv.Itoa(first.Puzzle.Area())
	b.expect(numbers, given)
	b.click("#p1", "answer")
	b.expect(numbers, whole)
	b.expect(`all("#p2 .answer").length`, "0")
	b.click("#p1", "answer")
	b.expect(numbers, given)

	t.Log("a hint marks its cells and those that it rests on, with its reasons and a key")
	b.click("#p1", "hint")
	b.expect(`[".found", ".because"].every((mark) => new Set(all("#p1 " + mark).map((e) => getComputedStyle(e).stroke)).size == 1)`, "true")
	b.expect(`all("#p1 .key")[0].open`, "true")
	b.click("#p1", "hint")
	b.expect(`all("#p1 .message p").map((e) => e.innerText).join("|")`, "Hint 2 of 3: copying|Look at row 2.|Row 2 follows from <r1c1>.")
	b.expect(`all("#p1 .work .because")`+places, "r3c2")
	b.expect(`all("#p1 .work .found")`+places, strings.Join(blanksInRow(first.Puzzle, 1), ","))
	b.expect(`[...document.querySelectorAll("#p1 .key li")].slice(0, 3).map((e) => e.textContent).join("|")`,
		"Found by this hint|What its reason rests on|"+explain.Key(puzzle.Fillomino))
	b.click("#p1", "hint")
	b.expect(numbers, whole)

	t.Log("a hint colours each region that it touches")
	b.click("#p2", "hint")
	b.expect(`new Set(all("#p2 .region").map((e) => e.getAttribute("fill"))).size`, strconv.Itoa(slices.Max(second.Solution[:6])+1))

	t.Log("the puzzle's link is copied, with the clipboard API or without")
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		grant := browser.SetPermissionParams{Permission: &browser.PermissionDescriptor{Name: name}, Setting: browser.PermissionSettingGranted}
		grant.BrowserContextID = chromedp.FromContext(b.ctx).BrowserContextID
		if _, err := chromedp.CallBrowser(b.ctx, browser.SetPermission, grant); err != nil {
			t.Fatal(err)
		}
	}
	b.expectClipboard("#p1", puzzlink.Format(first.Puzzle))
	b.expect(`navigator.clipboard.writeText = undefined`, "undefined")
	b.expectClipboard("#p2", puzzlink.Format(second.Puzzle))
}

func TestExternalEveryTypeOnOnePage(t *testing.T) {
	b := open(t, desktop, render(t, "", everyTypeTwice()...))
	types := len(puzzle.Types())

	t.Log("each puzzle stands under its own rules")
	b.expect(`all("article").filter((card) => {
		const top = card.getBoundingClientRect();
		const over = all("h2").filter((e) => { const box = e.getBoundingClientRect(); return box.top < top.top && box.left <= top.left; });
		return over.at(-1).innerText == card.querySelector("h3 a").innerText;
	}).length`, strconv.Itoa(3*types))

	t.Log("the contents come first, by type and grade, and lead to every puzzle")
	b.expect(`all("h2")[0].innerText`, "Contents")
	b.expect(`all("nav dt, nav dd").slice(3, 6).map((e) => e.textContent).join("|")`, fmt.Sprint("Fillomino|6×3 easy 3 4|6×3 hard ", 2*types+2))
	b.expect(`all("nav")[0].getBoundingClientRect().height < innerHeight`, "true")
	b.expect(`new Set(all("nav a").map((e) => document.querySelector(e.hash)).filter(Boolean)).size`, strconv.Itoa(4*types))
}

func TestExternalBoardsLookTheSameWhenTheSystemForcesDarkColours(t *testing.T) {
	kinds := []puzzle.Type{puzzle.Shikaku, puzzle.Nurikabe, puzzle.Slitherlink}
	b := open(t, desktop, render(t, "", exampleCard(kinds[0], ""), exampleCard(kinds[1], ""), exampleCard(kinds[2], "")))
	b.expect(`all("[data-action=hint]").forEach((e) => e.click())`, "undefined")
	before := b.boards(kinds)
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "forced-colors", Value: "active"}, {Name: "prefers-color-scheme", Value: "dark"},
	}}); err != nil {
		t.Fatal(err)
	}
	b.expect(`getComputedStyle(document.body).backgroundColor`, "rgb(0, 0, 0)")
	for i, after := range b.boards(kinds) {
		if max(after-before[i], before[i]-after) > 5 {
			t.Errorf("the brightness of %s went from %d to %d", kinds[i], before[i], after)
		}
	}
}

// boards gives the mean brightness, up to 255, of the first board of each of some types.
func (b tab) boards(kinds []puzzle.Type) (levels []int) {
	b.t.Helper()
	for _, kind := range kinds {
		shot, err := chromedp.Run(b.ctx, chromedp.Screenshot(chromedp.CSS("#"+string(kind)+" article:first-of-type .frame > svg")))
		if err != nil {
			b.t.Fatal(err)
		}
		picture, err := png.Decode(bytes.NewReader(shot))
		if err != nil {
			b.t.Fatal(err)
		}
		sum, box := 0, picture.Bounds()
		for i := range box.Dx() * box.Dy() {
			sum += int(color.GrayModel.Convert(picture.At(i%box.Dx(), i/box.Dx())).(color.Gray).Y)
		}
		levels = append(levels, sum/(box.Dx()*box.Dy()))
	}
	return levels
}

func TestExternalATallBoardIsPrintedWhole(t *testing.T) {
	var cards []draw.Card
	for _, size := range []puzzle.Size{{Width: 10, Height: 30}, {Width: 40, Height: 40}, {Width: 30, Height: 30}} {
		p := oneRectangle(t, size.Width, size.Height)
		cards = append(cards, draw.Card{Puzzle: p, Solution: make(puzzle.Solution, p.Area()), Seed: fmt.Sprint("last", p.Area()), Recipe: "v2"})
	}
	b := open(t, desktop, render(t, "", cards[0], cards[1], exampleCard(puzzle.Tapa, "1"), cards[2]))
	for _, paper := range [][2]float64{{11.69, 8.27}, {11, 8.5}, {8.27, 11.69}, {8.27, 5.83}} {
		sheets := b.print(paper[0], paper[1])
		if slices.ContainsFunc(sheets, func(sheet string) bool { return strings.TrimSpace(sheet) == "" || strings.Contains(sheet, "link") }) {
			t.Errorf("on paper of %v inches, a sheet is blank or has a button", paper)
		}
		for _, card := range cards {
			// The size heads a card, the clue is in its last cell, and the seed is under it.
			parts := []string{fmt.Sprintf("%d×%d", card.Puzzle.Width, card.Puzzle.Height), strconv.Itoa(card.Puzzle.Area()), card.Seed}
			if !slices.ContainsFunc(sheets, func(sheet string) bool {
				return !slices.ContainsFunc(parts, func(part string) bool { return !slices.Contains(strings.Fields(sheet), part) })
			}) {
				t.Errorf("on paper of %v inches, no sheet has all of %q", paper, parts)
			}
		}
	}
}

func TestExternalWithoutTheScriptThePageShowsAndPrints(t *testing.T) {
	b := open(t, desktop, render(t, "", tallCards(t)...))
	call(b, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	b.do(chromedp.Reload())
	expectRulesAboveTheirPuzzles(t, b.print(8.27, 11.69))
	call(b, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{})
	b.expect(`[".scripted", "button", ".answer", ".clues"].map((selector) => all(selector).length)`, "0,0,0,6")
}

// print gives the text of each sheet, on paper of a size in inches.
func (b tab) print(width, height float64) []string {
	b.t.Helper()
	return sheetsOf(b.t, call(b, page.PrintToPDF, page.PrintToPDFParams{PaperWidth: width, PaperHeight: height}).Data)
}

func sheetsOf(t *testing.T, pdf []byte) []string {
	t.Helper()
	toText := exec.CommandContext(t.Context(), "pdftotext", "-layout", "-", "-")
	toText.Stdin = bytes.NewReader(pdf)
	text, err := toText.Output()
	if err != nil {
		t.Fatal(err)
	}
	return strings.Split(strings.TrimSuffix(string(text), "\f"), "\f")
}

func TestExternalTheScriptPassesItsLinter(t *testing.T) {
	if output, err := exec.CommandContext(t.Context(), "eslint", "--max-warnings", "0", "script").CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, output)
	}
}
