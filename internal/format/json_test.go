package format

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/internal/lines"
	"github.com/gridproof/gridproof/puzzle"
)

func TestAnArrayIsReadAsAStream(t *testing.T) {
	const element = `{"url":"` + a + `"},`
	count := 2*lines.MaxBytes/len(element) - 1
	input := io.MultiReader(strings.NewReader("["+strings.Repeat(element, 2*count)), readerThatFails{t})
	for e := range (Reader{Stdin: input}).Arguments([]string{"-"}) {
		count--
		if e.Err != nil || e.Source != "stdin:1" {
			t.Fatalf("%+v", e)
		} else if count == 0 {
			return
		}
	}
	t.Errorf("%d entries are missing", count)
}

func TestALongRecordCostsOneEntry(t *testing.T) {
	for length, want := range map[int]string{2 * lines.MaxBytes: both, maxRecordBytes: "stdin:1 the JSON record is longer | " + b} {
		text := `{"note":"` + strings.Repeat("x", length) + `","url":"` + a + `"}` + "\n" + b
		if got := outline(strings.NewReader(text)); !agrees(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestJSONAndTablesMakeTheSameClaims(t *testing.T) {
	want := Claims{
		Solution: [][]int{{1, 3}, {3, 3}}, Clues: Given(1), Fingerprint: Given("00ff"), Seed: Given("=7 "), Recipe: Given("v1"),
		Difficulty: Given(puzzle.Hard), Score: Given(2001), StepCount: Given(2), Techniques: Given([]string{"one way", "room"}), Split: Given("test"),
	}
	for _, text := range []string{
		`{"url":"` + b + `","solution":[[1,3],[3,3]],"clues":1.0,"fingerprint":"00ff","seed":"\u003d7 ","recipe":"v1",` +
			`"difficulty":"hard","score":2001,"step_count":2,"techniques":["one way","room"],"effort":null,"split":"test"}`,
		"URL,Solution,clues,fingerprint,seed,recipe,difficulty,score,Step count,techniques,effort,split\n" + b + ",1333,1,00ff,'=7 ,v1,Hard,\"2,001\",2,one\u00a0way; room,,test",
	} {
		if e := entries(strings.NewReader(text), "")[0]; e.Err != nil || !reflect.DeepEqual(e.Claims, want) {
			t.Errorf("%s:\n%+v, %v", text, e.Claims, e.Err)
		}
	}
	renamed := `{"url":"` + b + `","recipe":"v2","Grade":"Hard","level":3,"Clue count":7,"Solution text":"a b/b b","title":" One ","author":"Me"}`
	want = Claims{Recipe: Given("v2"), Difficulty: Given(puzzle.Hard), Clues: Given(7), Answer: Given("a b/b b"), Title: "One", Author: "Me"}
	if e := entries(strings.NewReader(renamed), "")[0]; e.Err != nil || !reflect.DeepEqual(e.Claims, want) {
		t.Errorf("%+v, %v", e.Claims, e.Err)
	}
	foreign := `{"url":"` + b + `","type":"daily","difficulty":"tricky","score":"5 points","steps":3,"solved by":"Ann Li","solution notes":"go\nround it"}`
	if e := entries(strings.NewReader(foreign), "")[0]; e.Err != nil || !reflect.DeepEqual(e.Claims, Claims{}) {
		t.Errorf("%+v, %v", e.Claims, e.Err)
	}
}

func TestABlankSeedIsKeptWhereItIsMarkedAsText(t *testing.T) {
	const caption = "# fillomino 2x2 seed %s recipe v2: easy, score 500, 1 clues\n" + b
	for text, want := range map[string]Optional[string]{
		`{"url":"` + b + `","seed":"","recipe":"v2"}`:   Given(""),
		`{"url":"` + b + `","seed":"\t","recipe":"v2"}`: Given("\t"),
		`{"url":"` + b + `","seed":null,"recipe":"v2"}`: {},
		`{"url":"` + b + `","seed":"","recipe":""}`:     {},
		"url,seed,recipe\n" + b + ",' ,v2":              Given(" "),
		"url,seed,recipe\n" + b + ",',v2":               Given(""),
		"url,seed,recipe\n" + b + ", ,v2":               {},
		fmt.Sprintf(caption, `""`):                      Given(""),
		fmt.Sprintf(caption, `" "`):                     Given(" "),
	} {
		e := entries(strings.NewReader(text), "")[0]
		if e.Err != nil || e.Claims.Seed != want {
			t.Errorf("%s: the seed is %+v, want %+v; %v", text, e.Claims.Seed, want, e.Err)
		}
	}
	badEscape := entries(strings.NewReader(fmt.Sprintf(caption, `"\q"`)), "")[0]
	if !errors.Is(badEscape.Err, errLooseClaim) {
		t.Errorf("a seed that cannot be read gives %+v", badEscape)
	}
}

// FuzzJSON holds the reader to encoding/json: it finds the same elements, members and solutions.
func FuzzJSON(f *testing.F) {
	f.Add(`[{"url":"` + b + `","x":["}\"",{}]}, {"a":null,"b":-1e3}]`)
	f.Add("[[1, 3],\n[3,-3]]")
	f.Fuzz(func(t *testing.T, text string) {
		found := entries(strings.NewReader(text), "")
		var objects []map[string]json.RawMessage
		if json.Unmarshal([]byte(text), &objects) == nil && strings.HasPrefix(text, "[{") && len(found) < len(objects) {
			t.Errorf("%d entries for %d elements", len(found), len(objects))
		}
		for _, object := range objects {
			if object == nil {
				continue
			}
			again, _ := json.Marshal(object)
			if r, err := decodeFields(json.NewDecoder(bytes.NewReader(again))); err != nil || len(r) != len(object) {
				t.Errorf("%s: %v, %v", again, r, err)
			}
		}
		var want [][]int
		if rows, err := ParseSolution(text, puzzle.Size{Width: 2, Height: 2}); err == nil && json.Unmarshal([]byte(text), &want) == nil && !reflect.DeepEqual(rows, want) {
			t.Errorf("got %v, want %v", rows, want)
		}
	})
}
