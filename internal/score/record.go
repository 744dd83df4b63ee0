package score

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

// record is one line of input.
type record struct {
	ID         json.RawMessage `json:"id"`
	URL        string          `json:"url"`
	OtherURL   string          `json:"puzzlink_url"`
	Difficulty any             `json:"difficulty"`
	// Response and Answer hold [absent] unless the line has them.
	Response any `json:"response"`
	Answer   any `json:"answer"`
	Solution any `json:"solution"`
}

// absent tells a missing field from null.
type absent struct{}

func (r *record) read(text string) (puzzle.Puzzle, error) {
	r.Response, r.Answer = absent{}, absent{}
	if err := json.Unmarshal([]byte(text), r); err != nil {
		if _, mistyped := errors.AsType[*json.UnmarshalTypeError](err); mistyped {
			return puzzle.Puzzle{}, errors.New(`not a JSON object with a "url" as text`)
		}
		return puzzle.Puzzle{}, fmt.Errorf("not a JSON object on one line: %w", err)
	}
	url := strings.TrimSpace(cmp.Or(r.URL, r.OtherURL))
	if url == "" {
		return puzzle.Puzzle{}, errors.New(`the record has no "url"`)
	}
	return puzzlink.Parse(url)
}

// grade is 0 unless the record names one of ours.
func (r *record) grade() puzzle.Difficulty {
	grade, err := puzzle.ParseDifficulty(textOf(r.Difficulty))
	if err != nil {
		return 0
	}
	return grade
}

// attempt reads the response, or else the answer.
func (r *record) attempt(p puzzle.Puzzle) (a attempt, found bool, err error) {
	name, value := "response", r.Response
	if value == (absent{}) {
		name, value = "answer", r.Answer
	}
	switch {
	case value == absent{}:
		return a, false, errors.New(`the record has no "response" and no "answer"`)
	case value == nil && name == "answer":
		return a, false, nil
	}
	a, found, err = attemptIn(value, p)
	if err != nil {
		err = fmt.Errorf("the %q %w", name, err)
	}
	return a, found, err
}

// solution returns the values of the record's solution as an attempt holds them, or nil.
func (r *record) solution(p puzzle.Puzzle) ([]int, error) {
	if r.Solution == nil {
		return nil, nil
	}
	a, found, err := attemptIn(r.Solution, p)
	if err != nil || !found || !a.isWhole() {
		return nil, fmt.Errorf(`the "solution" does not fill a board of size %v`, p.Size)
	}
	return a.values, nil
}

var errShape = errors.New("is not text, a list of chat messages or an array of rows")

// attemptIn finds the grid in a JSON value.
func attemptIn(value any, p puzzle.Puzzle) (a attempt, found bool, err error) {
	items, isArray := value.([]any)
	text, isText := value.(string)
	switch {
	case isText:
	case !isArray:
		return a, false, errShape
	case slices.ContainsFunc(items, is[map[string]any]):
		text, err = lastReply(items)
	case slices.ContainsFunc(items, is[[]any]):
		rows, err := rowsOf(items)
		return attemptOf(rows, p), err == nil, err
	case len(items) == p.Area() && p.Width > 1: // the cells in reading order
		return attemptOf(slices.Collect(slices.Chunk(textsOf(items), p.Width)), p), true, nil
	case len(items) > 1 && strings.Contains(textOf(items[0]), "\n"):
		err = errors.New("holds several replies: give each its own line")
	case slices.ContainsFunc(items, is[string]) || len(items) == 0:
		text = strings.Join(textsOf(items), "\n")
	default:
		err = fmt.Errorf("holds %d values, and the board has %d cells", len(items), p.Area())
	}
	if err != nil {
		return a, false, err
	}
	a, found = find(text, p)
	return a, found, nil
}

func is[T any](value any) bool {
	_, ok := value.(T)
	return ok
}

func rowsOf(items []any) (rows grid, err error) {
	for _, item := range items {
		cells, isRow := item.([]any)
		if !isRow || slices.ContainsFunc(cells, is[[]any]) || slices.ContainsFunc(cells, is[map[string]any]) {
			return nil, errShape
		}
		rows = append(rows, textsOf(cells))
	}
	return rows, nil
}

// lastReply returns the text of the assistant's last message. Its content is
// text, null, or a list of parts of which those of the type "text" count.
func lastReply(messages []any) (string, error) {
	for _, item := range slices.Backward(messages) {
		message, _ := item.(map[string]any)
		if !is[string](message["role"]) {
			return "", errors.New(`holds a message without a "role"`)
		}
		if message["role"] != "assistant" && message["role"] != "model" {
			continue
		}
		content, hasContent := message["content"]
		parts, hasParts := content.([]any)
		if !hasContent || content != nil && !hasParts && !is[string](content) {
			return "", errors.New(`ends with a message whose "content" is not text`)
		}
		text := textOf(content)
		for _, item := range parts {
			if part, _ := item.(map[string]any); part["type"] == "text" || part["type"] == "output_text" {
				text += textOf(part["text"])
			}
		}
		return text, nil
	}
	return "", errors.New(`has no message with the role "assistant"`)
}

func textsOf(values []any) []string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = textOf(value)
	}
	return texts
}

// textOf is empty for null, an array or an object.
func textOf(value any) string {
	switch v := value.(type) {
	case string:
		return v
	case bool:
		return strconv.FormatBool(v)
	case float64:
		if whole := int(v); float64(whole) == v {
			return strconv.Itoa(whole)
		}
		return fmt.Sprint(v)
	}
	return ""
}
