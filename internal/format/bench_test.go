package format

import (
	"strings"
	"testing"

	"github.com/gridproof/gridproof/internal/textgrid"
)

// BenchmarkRead reads a 10x10 puzzle in each form that an export has.
func BenchmarkRead(bench *testing.B) {
	const url = site + "nurikabe/10/10/5ibj4zp7i9j6zz3i8ja"
	solution := "[" + strings.Repeat("[0,1,1,0,1,0,0,1,1,1],", 9) + "[0,1,1,0,1,0,0,1,1,1]]"
	for name, form := range map[string]struct{ header, entry string }{
		"url":  {"", url},
		"text": {"", "# nurikabe 10x10 seed \"7\" recipe v1: easy, score 500, 9 clues\n# " + url + "\n" + textgrid.Format(parseLink(url, "").Puzzle)},
		"jsonl": {"", `{"type":"nurikabe","width":10,"height":10,"seed":"7","recipe":"v1","url":"` + url +
			`","difficulty":"easy","score":500,"clues":9,"fingerprint":"dfc7289014545806","solution":` + solution + "}"},
		"csv": {"type,width,height,seed,recipe,url,difficulty,score,clues,fingerprint,solution\n",
			"nurikabe,10,10,7,v1," + url + `,easy,500,9,dfc7289014545806,"` + solution + `"`},
	} {
		bench.Run(name, func(bench *testing.B) {
			input := strings.NewReader(form.header + strings.Repeat(form.entry+"\n", bench.N))
			bench.ResetTimer()
			for e := range (Reader{Stdin: input}).Arguments([]string{"-"}) {
				if e.Err != nil {
					bench.Fatal(e.Err)
				}
			}
		})
	}
}
