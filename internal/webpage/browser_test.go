//go:build external

package webpage

import (
	"context"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"

	"github.com/gridproof/gridproof/puzzle"
)

// tab is a page open in headless Chromium.
type tab struct {
	t   *testing.T
	ctx context.Context
}

func open(t *testing.T, page string) tab {
	t.Helper()
	chromium, err := exec.LookPath("chromium")
	if err != nil {
		t.Fatal(err)
	}
	file := filepath.Join(t.TempDir(), "puzzles.html")
	if err := os.WriteFile(file, []byte(page), 0o600); err != nil {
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

func TestExternalInChromium(t *testing.T) {
	b := open(t, render(t, markupSeed, exampleCard(puzzle.Fillomino, markupSeed), exampleCard(puzzle.Galaxies, " 2\t")))

	t.Log("markup stays text")
	b.expect(`document.title`, markupSeed)
	b.expect(`all("#p1 .seed")[0].innerText`, markupSeed)
	b.expect(`document.querySelectorAll("img, b").length`, "0")

	t.Log("the answer comes and goes")
	const numbers = `all("#p1 :is(.work, .answer) text").map((e) => e.textContent).sort().join("")`
	b.expect(numbers, "12334455")
	b.click("#p1", "answer")
	b.expect(numbers, "1122333444455555")
	b.expect(`all("#p2 .answer").length`, "0")
	b.click("#p1", "answer")
	b.expect(numbers, "12334455")

	t.Log("each hint reveals its own cells, with its reasons")
	b.click("#p1", "hint")
	b.expect(`all("#p1 .deduced text").map((e) => e.textContent)`, "3,1")
	b.expect(`all("#p1 .hint p").map((e) => e.innerText).join("|")`, "Hint 1 of 4: copying|Look at row 1.|Row 1 follows from <r4c2>.")
	b.click("#p1", "hint")
	const places = `.map((e) => "r" + Math.ceil(e.getBBox().y / 48) + "c" + Math.ceil(e.getBBox().x / 48))`
	b.expect(`all("#p1 .decided")`+places, "r2c1,r2c2,r2c3,r2c4")
	b.expect(`all("#p1 .named")`+places, "r4c2")
	b.click("#p1", "hint")
	b.click("#p1", "hint")
	b.expect(numbers, "1122333444455555")
	b.expect(`all("#p1 [data-action=hint]")[0].disabled`, "true")

	t.Log("a hint colours each region that it touches")
	b.click("#p2", "hint")
	b.expect(`all("#p2 .tints rect").length`, "5") // the first row, and the other cell under a dot
	b.expect(`new Set(all("#p2 .tints rect").map((e) => e.getAttribute("fill"))).size`, "2")

	t.Log("the exact seed is copied, with the clipboard API or without")
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		grant := browser.SetPermissionParams{Permission: &browser.PermissionDescriptor{Name: name}, Setting: browser.PermissionSettingGranted}
		if _, err := chromedp.CallBrowser(b.ctx, browser.SetPermission, grant); err != nil {
			t.Fatal(err)
		}
	}
	b.expectClipboard("#p1", markupSeed)
	b.expect(`navigator.clipboard.writeText = undefined`, "undefined")
	b.expectClipboard("#p2", " 2\t")
}
