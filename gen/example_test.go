package gen_test

import (
	"fmt"
	"log"

	"github.com/gridproof/gridproof/gen"
	"github.com/gridproof/gridproof/puzzle"
	"github.com/gridproof/gridproof/puzzlink"
)

func ExampleGenerate() {
	made, err := gen.Generate(gen.Request{
		Type:   puzzle.Galaxies,
		Size:   puzzle.Size{Width: 6, Height: 5},
		Seed:   "hello",
		Recipe: gen.Recipe{Difficulty: puzzle.Medium},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(puzzlink.Format(made.Puzzle), made.Grade.Difficulty)
	for _, row := range made.Solution.Rows(made.Puzzle.Size) {
		fmt.Println(row)
	}
	// Output:
	// https://puzz.link/p?tentaisho/6/5/taezoekacen medium
	// [0 0 0 0 1 1]
	// [0 0 0 0 1 1]
	// [2 3 2 2 2 4]
	// [2 3 2 5 2 4]
	// [2 2 2 5 2 4]
}

func ExampleSolve() {
	p, err := puzzlink.Parse("https://puzz.link/p?fillomino/2/2/1i")
	if err != nil {
		log.Fatal(err)
	}
	solutions, err := gen.Solve(p)
	fmt.Println(solutions, err)
	// Output: [[1 3 3 3]] <nil>
}
