package format

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/gridproof/gridproof/internal/lines"
	"github.com/gridproof/gridproof/internal/tatham"
)

// saveFileHeader starts a game that one of Simon Tatham's programs saved.
const saveFileHeader = "SAVEFILE:"

// saveFileLine matches a key, the length of its value, and the value.
var saveFileLine = regexp.MustCompile(`^([A-Z]+) *:(\d+):(.*)$`)

// saveFileKeys are those that give the puzzle.
var saveFileKeys = []string{"GAME", "CPARAMS", "DESC"}

func (f *file) readSaveFile(header lines.Line) {
	values := map[string]string{}
	var err error
	for {
		l, ok := f.input.NextIf(func(text string) bool {
			return saveFileLine.MatchString(text) && !strings.HasPrefix(text, saveFileHeader)
		})
		if !ok {
			break
		}
		parts := saveFileLine.FindStringSubmatch(l.Trimmed())
		if key := parts[1]; slices.Contains(saveFileKeys, key) {
			values[key] = parts[3]
			if parts[2] != fmt.Sprint(len(parts[3])) {
				err = fmt.Errorf("the save file's %s is not of the length that it states", key)
			}
		}
	}
	e := Entry{Text: header.Trimmed(), Err: err}
	if len(values) < len(saveFileKeys) {
		e.Err = errors.New("the save file lacks its GAME, CPARAMS or DESC")
	} else if err == nil {
		e.Puzzle, e.Err = tatham.ParseNamed(values["GAME"], values["CPARAMS"]+":"+values["DESC"])
	}
	f.emit(header, e)
}
