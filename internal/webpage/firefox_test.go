//go:build external

package webpage

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/gridproof/gridproof/internal/draw"
	"github.com/gridproof/gridproof/puzzle"
)

// firefox is a headless Firefox, driven by Marionette. That protocol carries
// WebDriver's commands as JSON, each after its length and a colon.
type firefox struct {
	t       *testing.T
	conn    net.Conn
	replies *bufio.Reader
}

type object = map[string]any

func startFirefox(t *testing.T) firefox {
	t.Helper()
	profile := t.TempDir()
	// With port 0 it takes a free one, and writes that in the profile.
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(`user_pref("marionette.port", 0);`), 0o600); err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithTimeout(t.Context(), 5*time.Minute)
	process := exec.CommandContext(ctx, "firefox-esr", "--headless", "--offline", "--marionette", "--no-remote", "--profile", profile)
	process.Env = append(os.Environ(), "HOME="+profile)
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		stop()
		_ = process.Wait() // it reports only that it was stopped
	})
	var port []byte
	for len(port) == 0 && ctx.Err() == nil {
		time.Sleep(100 * time.Millisecond)
		port, _ = os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
	}
	conn, err := net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { conn.Close() })
	f := firefox{t, conn, bufio.NewReader(conn)}
	f.receive(new(object))
	f.send("NewSession", object{}, nil)
	return f
}

func (f firefox) receive(message any) {
	f.t.Helper()
	var length int64
	if _, err := fmt.Fscanf(f.replies, "%d:", &length); err != nil {
		f.t.Fatal(err)
	}
	if err := json.NewDecoder(io.LimitReader(f.replies, length)).Decode(message); err != nil {
		f.t.Fatal(err)
	}
}

// send runs a command, and decodes its value into result unless that is nil.
func (f firefox) send(command string, params object, result any) {
	f.t.Helper()
	request, err := json.Marshal([]any{0, 1, "WebDriver:" + command, params})
	if err == nil {
		_, err = fmt.Fprintf(f.conn, "%d:%s", len(request), request)
	}
	if err != nil {
		f.t.Fatal(err)
	}
	var failure object
	f.receive(&[]any{nil, nil, &failure, &struct{ Value any }{result}})
	if failure != nil {
		f.t.Fatalf("%s: %v", command, failure["message"])
	}
}

func (f firefox) value(expression string) (value string) {
	f.t.Helper()
	f.send("ExecuteScript", object{"script": "return " + withAll(expression)}, &value)
	return value
}

func (f firefox) expect(expression, want string) {
	f.t.Helper()
	if got := f.value(expression); got != want {
		f.t.Errorf("%s: got %q, want %q", expression, got, want)
	}
}

// drag moves the mouse across an element with its button down, from its middle by some pixels to the right.
func (f firefox) drag(selector string, right int) {
	f.t.Helper()
	var element object
	f.value(fmt.Sprintf(`all(%q)[0].scrollIntoView({block: "nearest"})`, selector))
	f.send("FindElement", object{"using": "css selector", "value": selector}, &element)
	f.send("PerformActions", object{"actions": []object{{"type": "pointer", "id": "mouse", "actions": []object{
		{"type": "pointerMove", "origin": element, "x": 0, "y": 0},
		{"type": "pointerDown", "button": 0},
		{"type": "pointerMove", "origin": "pointer", "x": right, "y": 0},
		{"type": "pointerUp", "button": 0},
	}}}}, nil)
}

func (f firefox) click(action string) { f.drag(buttonOf("#p1", action), 0) }

func (f firefox) keys(keys string) {
	f.t.Helper()
	var actions []object
	for _, key := range keys {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	f.send("PerformActions", object{"actions": []object{{"type": "key", "id": "keyboard", "actions": actions}}}, nil)
}

func TestExternalFirefox(t *testing.T) {
	f := startFirefox(t)
	f.send("Navigate", object{"url": saved(t, render(t, "", exampleCard(puzzle.LITS, "1")))}, nil)

	t.Log("after a hint and a reload, Undo takes back that hint and reveals nothing")
	f.click("hint")
	hinted := f.value(drawn("#p1"))
	f.send("Refresh", object{}, nil)
	f.expect(drawn("#p1"), hinted)
	f.click("undo")
	f.expect(drawn("#p1"), "")

	t.Log("nor does it when the work is gone from storage")
	f.click("hint")
	f.value(`localStorage.clear()`)
	f.send("Refresh", object{}, nil)
	f.click("undo")
	f.expect(drawn("#p1"), "")

	t.Log("a button that has nothing more to do keeps the focus, so further keys show no answer")
	for _, action := range []string{"hint", "undo", "redo", "restart"} {
		f.click(action)
		f.keys("     ")
		f.expect(`document.activeElement.dataset.action`, action)
		f.expect(count(".answer"), "0")
	}

	t.Log("a drag shades cells")
	f.drag("#p1 .frame > svg", 68)
	f.expect(count(".shading"), "3")

	t.Log("in print, rules are on the sheet of the puzzle that follows them")
	f.send("Navigate", object{"url": saved(t, render(t, "", tallCards(t)...))}, nil)
	for _, paper := range []object{{"width": 21, "height": 29.7}, {"width": 21.59, "height": 27.94}} {
		var printed []byte
		f.send("Print", object{"page": paper}, &printed)
		expectRulesAboveTheirPuzzles(t, sheetsOf(t, printed))
	}
}

// tallCards leave room for the next type's rules at the foot of a sheet, but not for its puzzle.
func tallCards(t *testing.T) (cards []draw.Card) {
	t.Helper()
	for _, side := range []int{12, 14, 16} {
		for _, kind := range []puzzle.Type{puzzle.Shikaku, puzzle.Akari} {
			card := generatedCard(t, kind, square(side))
			card.Recipe, card.Seed = "v2", "1"
			cards = append(cards, card)
		}
	}
	return cards
}

func expectRulesAboveTheirPuzzles(t *testing.T, sheets []string) {
	t.Helper()
	// A list of rules starts with "1.", and a puzzle ends with its recipe.
	parts := regexp.MustCompile(`(?m)^\s*1\. |recipe`)
	rules := 0
	for i, sheet := range sheets {
		found := parts.FindAllString(sheet, -1)
		rules += len(found) - strings.Count(sheet, "recipe")
		if len(found) == 0 || found[len(found)-1] != "recipe" {
			t.Errorf("sheet %d does not end with a puzzle: %q", i+1, found)
		}
	}
	if rules != 6 {
		t.Errorf("%d lists of rules were printed", rules)
	}
}
