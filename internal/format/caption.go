package format

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/gridproof/gridproof/puzzle"
)

// captionLine matches the first comment that an export writes above a text grid.
var captionLine = regexp.MustCompile(`(?i)^# (?P<type>[a-z]+) (?P<width>\d+)x(?P<height>\d+)(?: seed (?P<seed>".*") recipe (?P<recipe>\S+))?: ` +
	`(?P<difficulty>\w+), score (?P<score>\d+), (?P<clues>\d+) clues[\s,;]*$`)

// captionEnd matches what is left of that comment, however a spreadsheet or a hand has changed it.
var captionEnd = regexp.MustCompile(`(?i)\brecipe +v\d\S* *: *\w+\W+score\b`)

// caption is what those comments claim.
type caption struct {
	fields record
	url    Optional[string]
}

// add takes note of a comment, if it is part of a caption. It fails for a caption that cannot be read.
func (c *caption) add(comment string) error {
	switch values := captionLine.FindStringSubmatch(comment); {
	case values != nil:
		fields, err := captionFields(values)
		*c = caption{fields: fields}
		return err
	case captionEnd.MatchString(comment):
		return errLooseClaim
	case c.fields != nil && !c.url.Given && strings.HasPrefix(comment, "# "+site):
		c.url = Given(strings.TrimPrefix(comment, "# "))
	}
	return nil
}

// captionFields names the groups of a match of captionLine.
func captionFields(values []string) (fields record, err error) {
	for i, name := range captionLine.SubexpNames() {
		f := field{name: name, value: values[i], quoted: name == "seed" && values[i] != ""}
		if f.quoted {
			f.value, err = strconv.Unquote(f.value)
			if err != nil {
				return nil, errLooseClaim
			}
		}
		fields = append(fields, f)
	}
	return fields, nil
}

func (c caption) claims(p puzzle.Puzzle) (Claims, error) {
	claims, err := c.fields.claims(p)
	claims.URL = c.url
	return claims, err
}
