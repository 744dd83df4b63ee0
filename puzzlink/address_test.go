package puzzlink

import (
	"strings"
	"testing"
)

func TestFlagsAndEscapedClosers(t *testing.T) {
	for text, want := range map[string]string{
		"lits/c/5/5/30b1ehq6":       "?lits/5/5/30b1ehq6",
		"lits/d/2/2/0100":           "?lits/2/2/g8",
		"lits/d/5/5/30b1ehq6":       "an old encoding",
		"lits/c/5":                  "not a puzz.link URL",
		"norinori/d/2/2/0100":       `the variant flag "d"`,
		"yajilin/b/2/1/40a":         "?yajilin/2/1/40a",
		"yajilin/o/2/1/40a":         `the variant flag "o"`,
		"yajilin/ob/2/1/40a":        `the variant flag "ob"`,
		"mashu/f/3/1/b":             `the variant flag "f"`,
		"country/e/2/2/007":         `the variant flag "e"`,
		"starbattle/v:/2/2/1/00":    `the variant flag "v:"`,
		"shikaku/2/1/2g%22":         "?shikaku/2/1/2g",
		"shikaku%2F2%2F1%2F2g%2522": "?shikaku/2/1/2g",
		"nurikabe/2/1/1./%27%29":    "?nurikabe/2/1/1./",
		"hitori/3/1/%22":            "?hitori/3/1/@22",
		"hitori/3/1/%12%22":         "?hitori/3/1/@12",
	} {
		p, err := Parse(text)
		if err == nil && !strings.HasSuffix(Format(p), want) || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, %v; want %s", text, p, err, want)
		}
	}
}
