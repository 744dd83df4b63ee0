package proof_test

import (
	"context"
	"fmt"
	"log"
	"time"

	"github.com/gridproof/gridproof/proof"
	"github.com/gridproof/gridproof/puzzlink"
)

func ExampleProve() {
	p, err := puzzlink.Parse("https://puzz.link/p?fillomino/2/2/1i")
	if err != nil {
		log.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	result, err := proof.Prove(ctx, p)
	cancel()
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Verdict, result.Solution.Rows(p.Size))
	// Output: unique [[1 3] [3 3]]
}
