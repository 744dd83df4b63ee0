// Survey reports how the techniques fare on a set of puzzles, or the builders on a range of seeds.
package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"runtime/pprof"
	"slices"
	"time"

	"github.com/alecthomas/kong"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/types"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

type command struct {
	Type       puzzle.Type `arg:""`
	Size       string      `default:"10" help:"With --published, 'all' takes every size."`
	Published  string      `help:"JSON Lines with url and solution, to grade instead of generated puzzles."`
	Count      int         `default:"100" help:"The seeds to use, from 1."`
	Difficulty puzzle.Difficulty
	Symmetry   construct.Symmetry
	MaxRegion  int
	ClueEvery  bool   `name:"clue-every-region"`
	Hints      bool   `help:"Explain each puzzle, check its path, and measure its hints."`
	Show       int    `help:"Print the paths of the first few puzzles."`
	Out        string `help:"Write the puzzles to a file, as JSON Lines."`
	Profile    string `help:"Write a CPU profile to a file."`
}

// record is a puzzle as JSON Lines hold it.
type record struct {
	URL      string  `json:"url"`
	Solution [][]int `json:"solution"`
}

func main() {
	var c command
	ctx := kong.Parse(&c)
	ctx.FatalIfErrorf(c.run())
}

func (c *command) run() error {
	kind := types.Of(c.Type)
	if kind == nil {
		return fmt.Errorf("unknown type %q", c.Type)
	}
	if c.Profile != "" {
		file, err := os.Create(c.Profile)
		if err != nil {
			return err
		}
		if err := pprof.StartCPUProfile(file); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	source := c.generate
	if c.Published != "" {
		source = c.read
	}
	puzzles, err := source(kind)
	if err != nil {
		return err
	}
	if c.Hints || c.Show > 0 || c.Published != "" {
		if err := c.explain(kind, puzzles); err != nil {
			return err
		}
	}
	summarise(puzzles)
	return c.write(puzzles)
}

func (c *command) generate(kind *construct.Type) (puzzles []construct.Result, err error) {
	spec := construct.Spec{MaxRegion: c.MaxRegion, ClueEveryRegion: c.ClueEvery, Difficulty: c.Difficulty,
		Symmetry: cmp.Or(c.Symmetry, kind.DefaultSymmetry())}
	spec.Size, err = puzzle.ParseSize(c.Size)
	if err != nil {
		return nil, err
	}
	if err := kind.Validate(spec); err != nil {
		return nil, err
	}
	var total, slowest time.Duration
	for seed := range c.Count {
		start := cpuTime()
		if made, ok := kind.Generate(spec, fmt.Sprint(seed+1)); ok {
			puzzles = append(puzzles, made)
		}
		spent := cpuTime() - start
		total, slowest = total+spent, max(slowest, spent)
	}
	fmt.Printf("%d of %d seeds gave a puzzle; CPU %v a seed, %v at most\n", len(puzzles), c.Count, total/time.Duration(c.Count), slowest)
	return puzzles, nil
}

func (c *command) read(*construct.Type) (puzzles []construct.Result, err error) {
	file, err := os.Open(c.Published)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	size, _ := puzzle.ParseSize(c.Size)
	for lines := json.NewDecoder(file); lines.More(); {
		var r record
		if err := lines.Decode(&r); err != nil {
			return nil, err
		}
		p, err := puzzlink.Parse(r.URL)
		if err != nil {
			return nil, err
		}
		if p.Type == c.Type && (c.Size == "all" || p.Size == size) {
			puzzles = append(puzzles, construct.Result{Puzzle: p, Solution: slices.Concat(r.Solution...)})
		}
	}
	return puzzles, nil
}

func (c *command) write(puzzles []construct.Result) error {
	if c.Out == "" {
		return nil
	}
	var text []byte
	for _, made := range puzzles {
		line, _ := json.Marshal(record{puzzlink.Format(made.Puzzle), made.Solution.Rows(made.Puzzle.Size)})
		text = append(append(text, line...), '\n')
	}
	return os.WriteFile(c.Out, text, 0o644)
}
