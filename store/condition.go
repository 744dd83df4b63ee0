package store

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/gridproof/gridproof/puzzle"
)

// condition is a WHERE clause with numbered arguments, so that its text can be
// used twice in one statement. Its columns are unqualified: each use refers to
// the innermost table.
type condition struct {
	terms []string
	args  []any
}

func (c *condition) String() string {
	return strings.Join(append([]string{"TRUE"}, c.terms...), " AND ")
}

func (c *condition) add(format string, values ...any) {
	c.terms = append(c.terms, c.bind(format, values...))
}

// bind returns the format with a placeholder for each %s.
func (c *condition) bind(format string, values ...any) string {
	placeholders := make([]any, len(values))
	for i, value := range values {
		c.args = append(c.args, value)
		placeholders[i] = fmt.Sprint("?", len(c.args))
	}
	return fmt.Sprintf(format, placeholders...)
}

func addOneOf[T any](c *condition, column string, items []T, text func(T) string) {
	if len(items) == 0 {
		return
	}
	values := make([]any, len(items))
	for i, item := range items {
		values[i] = text(item)
	}
	c.add(column+" IN ("+repeated("%s", len(values))+")", values...)
}

func (c *condition) addAny(alternatives []string) {
	if len(alternatives) > 0 {
		c.terms = append(c.terms, "("+strings.Join(alternatives, " OR ")+")")
	}
}

func (c *condition) addRange(column string, r *Range) {
	if r != nil {
		c.add(column+" BETWEEN %s AND %s", r.Min, r.Max)
	}
}

// keyCondition covers the columns that puzzles and rejections share.
func (f Filter) keyCondition() *condition {
	c := &condition{}
	types := f.Types
	if len(types) == 0 && (len(f.Sizes) > 0 || f.SeedNumbers != nil) {
		types = puzzle.Types() // lets an index that starts with the type be searched
	}
	addOneOf(c, "type", types, func(t puzzle.Type) string { return string(t) })
	if len(f.Sizes) > 0 {
		// The separate lists can use an index; the pairs make it exact.
		var widths, heights, pairs []string
		for _, size := range f.Sizes {
			widths, heights = append(widths, fmt.Sprint(size.Width)), append(heights, fmt.Sprint(size.Height))
			pairs = append(pairs, fmt.Sprintf("(%d,%d)", size.Width, size.Height))
		}
		c.add("width IN (" + strings.Join(widths, ",") + ") AND height IN (" + strings.Join(heights, ",") + ")")
		if len(pairs) > 1 {
			c.add("(+width, +height) IN (VALUES " + strings.Join(pairs, ",") + ")")
		}
	}
	addOneOf(c, "seed", f.Seeds, norm.NFC.String)
	var recipes []string
	for _, recipe := range f.Recipes {
		recipes = append(recipes, c.bind("recipe = %s", strings.TrimSpace(recipe)))
	}
	for _, version := range f.Versions {
		recipes = append(recipes, fmt.Sprintf("recipe = 'v%d' OR recipe GLOB 'v%[1]d,*'", version))
	}
	c.addAny(recipes)
	return c
}

func (f Filter) condition(version schemaVersion) *condition {
	c := f.keyCondition()
	if len(f.Difficulties) > 0 {
		c.add(hasDifficulty(f.Difficulties...))
	}
	c.addRange("seed_number", f.SeedNumbers)
	c.addRange("score", f.Score)
	c.addRange("clues", f.Clues)
	var needed []string
	for _, name := range f.Techniques {
		// A name with its quotes is found only as a whole item of the JSON array.
		needed = append(needed, c.bind("instr("+version.workload("techniques")+", %s)", strings.Trim(jsonList([]string{name}), "[]")))
	}
	c.addAny(needed)
	return c
}

// difficulties returns those that the filter admits, in rising order.
func (f Filter) difficulties() []puzzle.Difficulty {
	return slices.DeleteFunc(puzzle.Difficulties(), func(d puzzle.Difficulty) bool {
		return len(f.Difficulties) > 0 && !slices.Contains(f.Difficulties, d)
	})
}

func hasDifficulty(difficulties ...puzzle.Difficulty) string {
	names := make([]string, len(difficulties))
	for i, d := range difficulties {
		names[i] = "'" + d.String() + "'"
	}
	return "difficulty IN (" + strings.Join(names, ",") + ")"
}

// twins selects the rows with the fingerprint of a row p.
const twins = `SELECT 1 FROM puzzles INDEXED BY puzzles_by_fingerprint
	WHERE shelf IN (0, 1, 2, 3, 4, 5, 6, 7) AND fingerprint = p.fingerprint`

// hasEarlierTwin is true of a row p if another that also meets the condition is
// the same puzzle and has a lesser key. The view distinct_puzzles agrees.
func (c *condition) hasEarlierTwin() string {
	return `EXISTS (` + twins + ` AND id <> p.id AND ` + c.String() + `
		AND (width, height, coalesce(seed_number, seed), recipe) < (p.width, p.height, coalesce(p.seed_number, p.seed), p.recipe))`
}
