package main

import (
	"slices"
	"testing"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/internal/cli"
	"github.com/gridproof/gridproof/puzzle"
)

func TestOnlyATypeThatWasNotNamedIsLeftOutForItsOptions(t *testing.T) {
	recipe := gen.Recipe{Version: 2, Symmetry: "mirror"}
	unnamed := command{Recipe: recipe.String()}
	jobs, err := unnamed.jobs()
	if err != nil {
		t.Fatal(err)
	}
	for _, kind := range gen.Types(2) {
		job := gen.Request{Type: kind, Size: cli.DefaultSize, Recipe: recipe}
		named := command{Recipe: recipe.String(), Type: cli.Types{List: []puzzle.Type{kind}, All: true}}
		_, err := named.jobs()
		if can := job.Validate() == nil; slices.Contains(jobs, job) != can || (err == nil) != can {
			t.Errorf("%s can have a symmetry: %v; unnamed it is among %v, and named it gives %v", kind, can, jobs, err)
		}
	}
}
