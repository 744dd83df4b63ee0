//go:build external

package webpage

import (
	"bytes"
	"context"
	"fmt"
	"image/color"
	"image/png"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// tab is a page open in headless Chromium.
type tab struct {
	t   *testing.T
	ctx context.Context
}

func open(t *testing.T, html string) tab {
	t.Helper()
	chromium, err := exec.LookPath("chromium")
	if err != nil {
		t.Fatal(err)
	}
	file := filepath.Join(t.TempDir(), "puzzles.html")
	if err := os.WriteFile(file, []byte(html), 0o600); err != nil {
		t.Fatal(err)
	}
	// The defaults give a new profile, no background networking, and no sandbox only as root.
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(chromium), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
	ctx, stop := context.WithTimeout(t.Context(), 3*time.Minute)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	if err := chromedp.Do(ctx, chromedp.Navigate((&url.URL{Scheme: "file", Path: file}).String())); err != nil {
		t.Fatal(err)
	}
	return tab{t, ctx}
}

func (b tab) click(card, action string) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, chromedp.Click(chromedp.CSS(card+" [data-action="+action+"]"))); err != nil {
		b.t.Fatal(err)
	}
}

// expect evaluates JavaScript in which all(selector) lists the visible matches.
func (b tab) expect(expression, want string) {
	b.t.Helper()
	script := `(async (all) => String(await (` + expression + `)))((s) => [...document.querySelectorAll(s)].filter((e) => {
		const box = e.getBoundingClientRect();
		return box.width + box.height > 0;
	}))`
	if got, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise)); err != nil || got != want {
		b.t.Errorf("%s: got %q, %v; want %q", expression, got, err, want)
	}
}

func (b tab) expectClipboard(card, want string) {
	b.t.Helper()
	b.click(card, "copy")
	if _, err := chromedp.Run(b.ctx, chromedp.Poll[bool](`document.querySelector("`+card+` [data-action=copy]").textContent == "Copied"`)); err != nil {
		b.t.Fatal(err)
	}
	b.expect(`navigator.clipboard.readText()`, want)
}

const places = `.map((e) => "r" + Math.ceil(e.getBBox().y / 48) + "c" + Math.ceil(e.getBBox().x / 48))`

func TestExternalHintsAnswersAndLinks(t *testing.T) {
	first, second := exampleCard(puzzle.Fillomino, markupSeed), exampleCard(puzzle.Shikaku, " 2\t")
	b := open(t, render(t, markupSeed, first, second))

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
	b.click("#p1", "hint")
	b.expect(`all("#p1 .hint p").map((e) => e.innerText).join("|")`, "Hint 2 of 3: copying|Look at row 2.|Row 2 follows from <r1c1>.")
	b.expect(`all("#p1 .work .decided")`+places, "r2c1,r2c2,r2c3,r2c4,r2c5,r2c6")
	b.expect(`all("#p1 .work .because")`+places, "r3c2")
	b.expect(`all("#p1 .key li").map((e) => e.innerText).join("|")`, "Decided by this hint|What its reason rests on|Decided so far")
	b.expect(`[".decided", ".because"].every((mark) => new Set(all("#p1 " + mark).map((e) => getComputedStyle(e).stroke)).size == 1)`, "true")
	b.click("#p1", "hint")
	b.expect(numbers, whole)
	b.expect(`all("#p1 [data-action=hint]")[0].disabled`, "true")

	t.Log("a hint colours each region that it touches")
	b.click("#p2", "hint")
	b.expect(`new Set(all("#p2 .tints rect").map((e) => e.getAttribute("fill"))).size`, strconv.Itoa(slices.Max(second.Solution[:6])+1))
	b.expect(`all("#p2 .key li")[2].innerText`, "Decided so far, in one colour for each region")

	t.Log("the puzzle's link is copied, with the clipboard API or without")
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		grant := browser.SetPermissionParams{Permission: &browser.PermissionDescriptor{Name: name}, Setting: browser.PermissionSettingGranted}
		if _, err := chromedp.CallBrowser(b.ctx, browser.SetPermission, grant); err != nil {
			t.Fatal(err)
		}
	}
	b.expectClipboard("#p1", puzzlink.Format(first.Puzzle))
	b.expect(`navigator.clipboard.writeText = undefined`, "undefined")
	b.expectClipboard("#p2", puzzlink.Format(second.Puzzle))
}

func TestExternalEveryTypeOnOnePage(t *testing.T) {
	b := open(t, render(t, "", everyTypeTwice()...))

	t.Log("each puzzle stands under its own rules")
	b.expect(`all("article").filter((card) => {
		const top = card.getBoundingClientRect();
		const over = all("h2").filter((e) => { const box = e.getBoundingClientRect(); return box.top < top.top && box.left <= top.left; });
		return over.at(-1).innerText == card.querySelector("h3 a").innerText;
	}).length`, "36")

	t.Log("the contents come first, by type and grade, and lead to every puzzle")
	b.expect(`all("h2")[0].innerText`, "Contents")
	b.expect(`all("nav dt, nav dd").slice(3, 6).map((e) => e.textContent).join("|")`, "Fillomino|easy 3 4|hard 26")
	b.expect(`all("nav")[0].getBoundingClientRect().height < innerHeight`, "true")
	b.expect(`new Set(all("nav a").map((e) => document.querySelector(e.hash)).filter(Boolean)).size`, "48")

	t.Log("stepping back and clearing restore the card exactly")
	b.expect(`all("article").filter((card) => {
		const after = (...actions) => {
			for (const action of actions) card.querySelector("[data-action=" + action + "]").click();
			return card.innerHTML;
		};
		const bare = after(), one = after("hint");
		return one != bare && after("hint", "hint", "back", "back") == one && after("back", "back") == bare && after("hint", "hint", "answer", "clear") == bare;
	}).length`, "36")

	t.Log("boards look the same when the system forces dark colours")
	b.expect(`all("[data-action=hint]").forEach((e) => e.click())`, "undefined")
	before := b.boards()
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "forced-colors", Value: "active"}, {Name: "prefers-color-scheme", Value: "dark"},
	}}); err != nil {
		t.Fatal(err)
	}
	b.expect(`getComputedStyle(document.body).backgroundColor`, "rgb(0, 0, 0)")
	for i, after := range b.boards() {
		if max(after-before[i], before[i]-after) > 5 {
			t.Errorf("the brightness of %s went from %d to %d", puzzle.Types()[i], before[i], after)
		}
	}
}

// boards gives the mean brightness, up to 255, of the first board of each type.
func (b tab) boards() (levels []int) {
	b.t.Helper()
	for _, kind := range puzzle.Types() {
		shot, err := chromedp.Run(b.ctx, chromedp.Screenshot(chromedp.CSS("#"+string(kind)+" article:first-of-type > svg")))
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
		p, err := puzzle.New(puzzle.Shikaku, size)
		if err != nil {
			t.Fatal(err)
		}
		p.Clues[p.Area()-1] = puzzle.NumberClue(p.Area())
		cards = append(cards, draw.Card{Puzzle: p, Solution: make(puzzle.Solution, p.Area()), Seed: fmt.Sprint("last", p.Area()), Recipe: "v2"})
	}
	b := open(t, render(t, "", cards[0], cards[1], exampleCard(puzzle.Tapa, "1"), cards[2]))
	for _, paper := range [][2]float64{{11.69, 8.27}, {11, 8.5}, {8.27, 11.69}, {8.27, 5.83}} {
		printed, err := chromedp.Call(b.ctx, page.PrintToPDF, page.PrintToPDFParams{PaperWidth: paper[0], PaperHeight: paper[1]})
		if err != nil {
			t.Fatal(err)
		}
		toText := exec.CommandContext(t.Context(), "pdftotext", "-", "-")
		toText.Stdin = bytes.NewReader(printed.Data)
		text, err := toText.Output()
		if err != nil {
			t.Fatal(err)
		}
		sheets := strings.Split(strings.TrimSuffix(string(text), "\f"), "\f")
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
