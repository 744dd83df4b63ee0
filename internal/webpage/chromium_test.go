//go:build external

package webpage

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/internal/explain"
)

// chromium is started once, for all the tests that need it.
var (
	chromium = sync.OnceValues(func() (context.Context, error) {
		// The defaults give a new profile, no background networking, and no sandbox only as root.
		options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath("chromium"), chromedp.DisableGPU,
			chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true))
		ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
		stopChromium = stop
		ctx, _ = chromedp.NewContext(ctx)
		return ctx, chromedp.Do(ctx)
	})
	stopChromium = func() {}
)

func TestMain(m *testing.M) {
	defer func() { stopChromium() }()
	m.Run()
}

// saved writes a page to a file, and gives its URL.
func saved(t *testing.T, html string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "puzzles.html")
	if err := os.WriteFile(file, []byte(html), 0o600); err != nil {
		t.Fatal(err)
	}
	return (&url.URL{Scheme: "file", Path: file}).String()
}

// renderSolved gives each card its real solve path.
func renderSolved(t *testing.T, cards ...draw.Card) string {
	t.Helper()
	return renderWith(t, "", func(card draw.Card) []explain.Step {
		steps, _, err := explain.Steps(t.Context(), card.Puzzle, card.Solution)
		if err != nil {
			t.Fatal(err)
		}
		return steps
	}, cards...)
}

// tab is a page open in headless Chromium.
type tab struct {
	t   *testing.T
	ctx context.Context
}

// screen is the window of a tab.
type screen = chromedp.Action[chromedp.Void]

var (
	desktop = chromedp.EmulateViewport(1280, 800)
	phone   = chromedp.EmulateViewport(390, 750, chromedp.EmulateMobile, chromedp.EmulateTouch)
)

// open shows a page with nothing in its storage. The test fails if the script throws.
func open(t *testing.T, on screen, html string) tab {
	t.Helper()
	ctx, err := chromium()
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := chromedp.NewContext(ctx, chromedp.WithNewBrowserContext())
	t.Cleanup(stop)
	ctx, stop = context.WithTimeout(ctx, 5*time.Minute)
	t.Cleanup(stop)
	b := tab{t, ctx}
	b.do(on)
	call(b, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	b.beforeEachLoad(`addEventListener("error", (event) => { window.thrown = event.message; })`)
	b.do(chromedp.Navigate(saved(t, html)))
	return b
}

func (b tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, actions...); err != nil {
		b.t.Fatal(err)
	}
}

func call[Params, Result any](b tab, command cdp.Command[Params, Result], params Params) Result {
	b.t.Helper()
	result, err := chromedp.Call(b.ctx, command, params)
	if err != nil {
		b.t.Fatal(err)
	}
	return result
}

func (b tab) beforeEachLoad(script string) {
	b.t.Helper()
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// withAll makes an expression give a promise of its value as text. In it, all(selector) lists the visible matches.
func withAll(expression string) string {
	return `(async (all) => window.thrown ?? String(await (` + expression + `)))((s) => [...document.querySelectorAll(s)].filter((e) => {
		const box = e.getBoundingClientRect();
		return box.width + box.height > 0;
	}))`
}

func (b tab) value(expression string) string {
	b.t.Helper()
	got, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](withAll(expression), chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatalf("%s: %v", expression, err)
	}
	return got
}

func (b tab) expect(expression, want string) {
	b.t.Helper()
	if got := b.value(expression); got != want {
		b.t.Errorf("%s: got %q, want %q", expression, got, want)
	}
}

// title is the first line of a card's message.
func (b tab) title(card string) string {
	b.t.Helper()
	return b.value(`all("` + card + ` .title")[0]?.innerText ?? ""`)
}

func (b tab) expectTitle(card, start string) {
	b.t.Helper()
	if got := b.title(card); !strings.HasPrefix(got, start) || start == "" && got != "" {
		b.t.Errorf("%s says %q, want %q", card, got, start)
	}
}

// drawn is an expression for the solver's marks on a card, as SVG.
func drawn(card string) string {
	return `[...document.querySelectorAll("` + card + ` :is(.under, .over)")].map((e) => e.innerHTML).join("")`
}

// point is in pixels of the window.
type point struct{ x, y float64 }

func (b tab) point(expression string) (at point) {
	b.t.Helper()
	got := b.value(expression)
	if _, err := fmt.Sscanf(got, "%g,%g", &at.x, &at.y); err != nil {
		b.t.Fatalf("%s: got %q", expression, got)
	}
	return at
}

// middleOf scrolls to an element, and gives its middle.
func (b tab) middleOf(selector string) point {
	b.t.Helper()
	return b.point(fmt.Sprintf(`all(%q).map((e) => {
		e.scrollIntoView({block: "nearest"});
		const box = e.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	})[0]`, selector))
}

// pointsOf gives where places of a card's board are now.
func (b tab) pointsOf(card string, places ...draw.Place) (points []point) {
	b.t.Helper()
	matrix := `all("` + card + ` .frame > svg")[0].getScreenCTM()`
	origin, scale := b.point(`[`+matrix+`.e, `+matrix+`.f]`), b.point(`[`+matrix+`.a, `+matrix+`.d]`)
	for _, at := range places {
		points = append(points, point{origin.x + scale.x*float64(at.X*draw.Cell/2), origin.y + scale.y*float64(at.Y*draw.Cell/2)})
	}
	return points
}

// drag presses a button of the mouse at the first point, and lets it go at the last.
func (b tab) drag(button input.MouseButton, points ...point) {
	b.t.Helper()
	send := func(kind input.DispatchMouseEventType, at point) {
		b.do(chromedp.MouseEvent(kind, at.x, at.y, chromedp.ButtonType(button), chromedp.ClickCount(1)))
	}
	send(input.DispatchMouseEventTypeMousePressed, points[0])
	for _, at := range points[1:] {
		send(input.DispatchMouseEventTypeMouseMoved, at)
	}
	send(input.DispatchMouseEventTypeMouseReleased, points[len(points)-1])
}

func buttonOf(card, action string) string { return card + " [data-action=" + action + "]" }

func (b tab) click(card, action string) {
	b.t.Helper()
	b.drag(input.MouseButtonLeft, b.middleOf(buttonOf(card, action)))
}

// touch puts fingers down, moves them and lifts them. Each moment has a point for each finger.
func (b tab) touch(moments ...[]point) {
	b.t.Helper()
	kind := input.DispatchTouchEventTypeTouchStart
	for _, moment := range moments {
		var fingers []*input.TouchPoint
		for i, at := range moment {
			fingers = append(fingers, &input.TouchPoint{X: at.x, Y: at.y, ID: new(float64(i))})
		}
		call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: fingers})
		kind = input.DispatchTouchEventTypeTouchMove
	}
	call(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}})
}

// tap touches an element, which must then get a click. On a busy machine a tap
// can last so long that it counts as a long press, and only then is it tried again.
func (b tab) tap(selector string) {
	b.t.Helper()
	const longPress = 300 * time.Millisecond
	for {
		at := b.middleOf(selector)
		b.value(`void (window.clicked = new Promise((done) => addEventListener("click", () => done(true), {once: true})))`)
		start := time.Now()
		b.touch([]point{at})
		lasted := time.Since(start)
		if b.value(`Promise.race([window.clicked, new Promise((done) => setTimeout(done, 3000, false))])`) == "true" {
			return
		}
		if lasted < longPress {
			b.t.Fatalf("a tap on %s was dropped", selector)
		}
	}
}

func (b tab) keys(keys string, held ...chromedp.Modifier) {
	b.t.Helper()
	b.do(chromedp.KeyEvent(keys, chromedp.KeyModifiers(held...)))
}

func (b tab) focus(selector string) {
	b.t.Helper()
	b.value(fmt.Sprintf(`all(%q)[0].focus()`, selector))
}
