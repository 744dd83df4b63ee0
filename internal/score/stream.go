package score

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/gridproof/gridproof/internal/lines"
)

// Stream judges each line that is not blank, and writes its result and adds it
// to the summary before it reads the next. Only a file that is not JSON Lines at all, or a
// failure to read or write, ends it early.
func Stream(input io.Reader, output io.Writer, summary *Summary) error {
	encoder := json.NewEncoder(output)
	encoder.SetEscapeHTML(false)
	for line, err := range lines.All(input) {
		var result Result
		switch {
		case err != nil:
			return err
		case line.Number == 1 && lines.NotText(line.Text) != "":
			return errors.New(lines.NotText(line.Text))
		case line.Number == 1 && strings.TrimSpace(line.Text) == "[":
			return errors.New("this is a JSON array, not a record on each line; jq -c '.[]' converts it")
		case line.TooLong:
			result = refusal(lines.ErrTooLong)
		case strings.TrimSpace(line.Text) == "":
			continue
		default:
			result = Line(line.Text)
		}
		if result.Status == Invalid {
			result.Reason = fmt.Sprintf("line %d: %s", line.Number, result.Reason)
		}
		summary.add(result)
		if err := encoder.Encode(result); err != nil {
			return err
		}
	}
	return nil
}
