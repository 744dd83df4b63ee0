package dataset

import (
	_ "embed"
	"io"
	"slices"
	"text/template"

	"github.com/gridproof/gridproof/internal/export"
	"github.com/gridproof/gridproof/puzzle"
)

var (
	//go:embed card.tmpl
	cardText string

	card = template.Must(template.New("card").Parse(cardText))
)

func writeCard(w io.Writer, report Report, options Options) error {
	var types []puzzle.Type
	for _, s := range report.strata {
		types = append(types, s.Type)
	}
	return card.Execute(w, struct {
		Report
		Options
		Strata       []*stratum
		Types        []puzzle.Type
		SplitNames   []string
		SizeCategory string
	}{report, options, report.strata, slices.Compact(types), export.SplitNames[:], sizeCategory(report.Total)})
}

// sizeCategory is one of the ranges by which Hugging Face lists datasets.
func sizeCategory(rows int) string {
	limit := 1000
	for _, category := range []string{"n<1K", "1K<n<10K", "10K<n<100K", "100K<n<1M", "1M<n<10M", "10M<n<100M"} {
		if rows < limit {
			return category
		}
		limit *= 10
	}
	return "100M<n<1B"
}
