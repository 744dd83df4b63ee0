package format

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

// captionLine matches the first comment that an export writes above a text grid.
var captionLine = regexp.MustCompile(`^# (?P<type>[a-z]+) (?P<width>\d+)x(?P<height>\d+)(?: seed (?P<seed>".*") recipe (?P<recipe>\S+))?: ` +
	`(?P<difficulty>\w+), score (?P<score>\d+), (?P<clues>\d+) clues$`)

// caption is what those comments claim.
type caption struct {
	fields record
	url    Optional[string]
}

// add takes note of a comment, if it is part of a caption.
func (c *caption) add(comment string) {
	if values := captionLine.FindStringSubmatch(comment); values != nil {
		*c = caption{}
		for i, name := range captionLine.SubexpNames() {
			if name == "seed" {
				values[i], _ = strconv.Unquote(values[i])
			}
			c.fields = append(c.fields, field{name, values[i]})
		}
	} else if c.fields != nil && !c.url.Given && strings.HasPrefix(comment, "# "+site) {
		c.url = Given(strings.TrimPrefix(comment, "# "))
	}
}

func (c caption) claims(p puzzle.Puzzle) (Claims, error) {
	claims, err := c.fields.claims(p)
	claims.URL = c.url
	return claims, err
}
