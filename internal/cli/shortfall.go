package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/internal/pipeline"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/store"
)

// group is what --each draws from.
type group struct {
	kind  puzzle.Type
	size  puzzle.Size
	grade puzzle.Difficulty
}

// noticeShortGroups names the groups that cannot give what --each asks, each
// with the command that fills it.
func noticeShortGroups(ctx context.Context, corpus *store.Corpus, path string, q store.Query) error {
	q.Limit, q.Sample = 0, 0
	tallies, err := corpus.Tallies(ctx, q)
	if err != nil {
		return err
	}
	drawn := map[group]int{}
	for _, t := range tallies {
		drawn[group{t.Type, t.Size, t.Grade.Difficulty}] += t.Rows
	}
	anyGrade := q.Filter
	anyGrade.Difficulties = nil
	held, err := corpus.Tallies(ctx, store.Query{Filter: anyGrade})
	if err != nil {
		return err
	}
	short := slices.DeleteFunc(groupsAsked(q.Filter, held), func(g group) bool { return drawn[g] >= q.Each })
	if len(short) == 0 {
		return nil
	}
	Notice("--each %d falls short in %s:", q.Each, Plural(len(short), "group"))
	for _, g := range short {
		Notice("%s %v %v has %d; to fill it:", g.kind, g.size, g.grade, drawn[g])
		if err := noticeFilling(ctx, corpus, path, fillingRequest(g, q.Filter), q.Each-drawn[g], q.Filter); err != nil {
			return err
		}
	}
	if q.Score != nil || q.Clues != nil || q.SeedNumbers != nil || len(q.Seeds)+len(q.Techniques) > 0 {
		Notice("New puzzles may miss your other filters, so it can take a higher --count.")
	}
	return nil
}

// groupsAsked includes groups that are empty. Where the filter lists no types,
// sizes or grades, those of the matching rows stand in.
func groupsAsked(f store.Filter, held []store.Tally) (groups []group) {
	kinds, grades := List[puzzle.Type]{}, List[puzzle.Difficulty]{}
	sizes, allSizes := map[puzzle.Type]List[puzzle.Size]{}, List[puzzle.Size]{}
	for _, h := range held {
		kinds, grades = kinds.with(h.Type), grades.with(h.Grade.Difficulty)
		sizes[h.Type], allSizes = sizes[h.Type].with(h.Size), allSizes.with(h.Size)
	}
	slices.Sort(grades)
	for _, kind := range List[puzzle.Type](f.Types).Or(kinds...) {
		for _, size := range List[puzzle.Size](f.Sizes).Or(sizes[kind].Or(allSizes.Or(kind.UsualSize())...)...) {
			for _, grade := range List[puzzle.Difficulty](f.Difficulties).Or(grades.Or(puzzle.Difficulties()...)...) {
				groups = append(groups, group{kind, size, grade})
			}
		}
	}
	return groups
}

// fillingRequest aims at a group, with a recipe that the filter lists if batch still takes one.
func fillingRequest(g group, f store.Filter) gen.Request {
	var recipe gen.Recipe
	for _, text := range f.Recipes {
		listed, err := gen.ParseRecipe(text)
		if err == nil && len(gen.Types(listed.Version)) > 0 && cmp.Or(listed.Difficulty, g.grade) == g.grade {
			recipe = listed
			if listed.Difficulty == g.grade {
				break
			}
		}
	}
	recipe.Difficulty = g.grade
	return gen.Request{Type: g.kind, Size: g.size, Recipe: recipe}
}

func noticeFilling(ctx context.Context, corpus *store.Corpus, path string, r gen.Request, missing int, f store.Filter) error {
	if err := r.Validate(); err != nil {
		Notice("  bring your own, as batch %v", err)
		return nil
	}
	// --count includes what the corpus has, excluded or not.
	counted, err := corpus.Count(ctx, &store.Census{Filter: pipeline.CountsTowards(r)})
	if err != nil {
		return err
	}
	recipe := r.Canonical().Recipe
	aim := fmt.Sprint("--difficulty ", r.Recipe.Difficulty)
	if r.Recipe.Version != 0 {
		aim = "--recipe " + recipe.String()
	}
	Notice("  batch --db %s --type %s --size %v %s --count %d", ShellQuote(path), r.Type, r.Size, aim, counted+missing)
	if len(f.Recipes) > 0 && !slices.Contains(f.Recipes, recipe.String()) && !slices.Contains(f.Versions, recipe.Version) {
		Notice("  and add --recipe %s to the filters", recipe)
	}
	return nil
}
