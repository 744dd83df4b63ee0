package dataset

import (
	"cmp"
	_ "embed"
	"io"
	"maps"
	"reflect"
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

// countLine is a line of the card's table.
type countLine struct {
	kind
	Splits export.SplitCounts
	Total  int
}

func writeCard(w io.Writer, report Report, options Options) error {
	var lines []countLine
	var types []puzzle.Type
	for _, k := range slices.SortedFunc(maps.Keys(report.kinds), compareKinds) {
		splits := *report.kinds[k]
		lines = append(lines, countLine{k, splits, splits[0] + splits[1] + splits[2]})
		types = append(types, k.Type)
	}
	rowType := reflect.TypeFor[row]()
	if options.Steps {
		rowType = reflect.TypeFor[rowWithSteps]()
	}
	return card.Execute(w, struct {
		Report
		Options
		Lines                  []countLine
		Types                  []puzzle.Type
		SplitNames             []string
		SizeCategory, Features string
	}{report, options, lines, slices.Compact(types), export.SplitNames[:], sizeCategory(report.Total), features(rowType, "  ")})
}

func compareKinds(a, b kind) int {
	return cmp.Or(cmp.Compare(a.Type, b.Type), a.Size.Width-b.Size.Width, a.Size.Height-b.Size.Height, cmp.Compare(a.Difficulty, b.Difficulty))
}

// features declares a struct's fields in Hugging Face's YAML. Without them its loader
// guesses from the first rows, and fails where those have only nulls or empty lists.
func features(t reflect.Type, indent string) (yaml string) {
	for _, field := range reflect.VisibleFields(t) {
		if !field.Anonymous {
			yaml += "\n" + indent + "- name: " + field.Tag.Get("json") + feature(field.Type, "dtype", indent+"  ")
		}
	}
	return yaml
}

// feature declares one type. A plain one stands under the key: "dtype" in a field, "list" in a list.
func feature(t reflect.Type, key, indent string) string {
	line := "\n" + indent
	switch t.Kind() {
	case reflect.Pointer:
		return feature(t.Elem(), key, indent)
	case reflect.String:
		return line + key + ": string"
	case reflect.Bool:
		return line + key + ": bool"
	case reflect.Struct:
		return line + map[string]string{"dtype": "struct", "list": "list"}[key] + ":" + features(t, indent)
	case reflect.Slice:
		if key == "list" {
			return line + "list:" + feature(t.Elem(), "list", indent+"  ")
		}
		return feature(t.Elem(), "list", indent)
	}
	return line + key + ": int64"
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
