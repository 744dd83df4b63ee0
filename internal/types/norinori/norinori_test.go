package norinori_test

import (
	"testing"

	"github.com/gridproof/gridproof/internal/construct"
	"github.com/gridproof/gridproof/internal/types/norinori"
	"github.com/gridproof/gridproof/internal/types/typetest"
	"github.com/gridproof/gridproof/puzzle"
)

func TestType(t *testing.T) { typetest.Run(t, &norinori.Type) }

func TestHints(t *testing.T) {
	typetest.CheckHints(t, &norinori.Type, []typetest.Hint{
		{Technique: "finished domino", URL: "norinori/5/5/16klv2do", Filled: "r4c5 r5c5",
			Why: "r4c5 and r5c5 make a domino, which leaves r3c5, r4c4 and r5c4 unshaded.", Because: "r4c5 and r5c5"},
		{Technique: "counting", URL: "norinori/5/5/16klv2do",
			Why: "The room at r4c5 needs 2 shaded cells and has only 2 places left, so r4c5 and r5c5 are shaded."},
		{Technique: "finding a partner", URL: "norinori/5/5/7kp4kd24", Filled: "r1c5 r2c5 r1c4 r2c4 r3c5 r2c3 r3c4 r3c3",
			Why: "Only r4c4 is left to make a domino with r3c4, so it is shaded.", Because: "r2c4, r3c3, r3c4 and r3c5"},
		{Technique: "inside corner", URL: "norinori/5/5/095c3sn4", Filled: "r4c1 r5c1 r3c1 r4c2 r5c2 r3c2 r4c3 r3c3 r2c2 r1c2 r2c1 r2c3 r1c1",
			Why: "r4c3 must make a domino with r4c4 or r5c3. Either way r5c4 is beside that domino, so it is unshaded.", Because: "r3c3, r4c2, r4c3, r4c4 and r5c3"},
		{Technique: "last shaded cell", URL: "norinori/5/5/095c3sn4", Filled: "r4c1 r5c1 r3c1 r4c2 r5c2 r3c2 r4c3 r3c3 r2c2 r1c2 r2c1 r2c3 r1c1 r5c4",
			Why: "The room at r1c1 needs 1 more shaded cell, but a domino on r1c3 would give it 2 more, so r1c3 is unshaded.", Because: "r1c1 and r2c2"},
		{Technique: "trying the room", URL: "norinori/5/5/26f50e7i",
			Why: "With dominoes that share no edge, the two shaded cells of the room at r1c5 can only be r1c5 and r2c5, or r1c5 and r3c5, or r2c5 and r3c5. Every way to finish their dominoes leaves r2c4 unshaded.", Because: "r1c5, r2c5 and r3c5"},
	})
}

func TestLimits(t *testing.T) {
	typetest.CheckLimits(t, &norinori.Type, []construct.Spec{
		{Size: puzzle.Size{Width: 4, Height: 4}, Difficulty: puzzle.Hard},
		{Size: puzzle.Size{Width: 5, Height: 5}, Difficulty: puzzle.Expert},
		{Size: puzzle.Size{Width: 40, Height: 40}},
	}, []construct.Spec{
		{Size: puzzle.Size{Width: 4, Height: 6}, Difficulty: puzzle.Expert},
	})
}
