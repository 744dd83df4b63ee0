package score

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/gridproof/gridproof/puzzle"
)

func TestSampleReplies(t *testing.T) {
	text, err := os.ReadFile("testdata/replies.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		var want struct{ Correct bool }
		if got := Line(line); json.Unmarshal([]byte(line), &want) != nil || (got.Status == Correct) != want.Correct || got.Status == Invalid {
			t.Errorf("%s: got %s (%s)", got.ID, got.Status, got.Reason)
		}
	}
}

func TestWhereTheAnswerIs(t *testing.T) {
	b := solved{parse(t, "nurikabe/4/5/r1k6g"), puzzle.Solution{1, 1, 1, 1, 1, 0, 0, 1, 1, 1, 0, 1, 0, 1, 0, 1, 1, 1, 0, 0}}
	right := b.grid(b.solution)
	spell := strings.NewReplacer("RIGHT", right.plain(), "WRONG", b.changed(0).plain(), "START", right[:2].plain(),
		"ROW", right[:1].plain(), "SIGNS", strings.Repeat("@ % @ @\n", 5), "WIDE", right.write("CELLS CELLS\n", " "), "FENCE", "```\n")
	for reply, want := range map[string]Status{
		"<think>RIGHT</think>I could not solve this one.": Unreadable,
		"<think>RIGHT":                                               Unreadable,
		"◁think▷RIGHT◁/think▷No idea.":                               Unreadable,
		"RIGHT</think>No idea.":                                      Unreadable,
		"<think><analysis>So</analysis>RIGHT":                        Unreadable,
		"[THINK]<answer>RIGHT</answer>[/THINK]WRONG":                 Wrong,
		"<Thinking>WRONG</Thinking>RIGHT<think>WRONG</think>":        Correct,
		"<|channel|>analysis<|message|>RIGHT<|channel|>final\nNone":  Unreadable,
		"FENCERIGHTFENCEFor example not\nWRONG":                      Correct,
		"FENCEWRONGFENCEUnlike\nRIGHT":                               Wrong,
		"FENCERIGHTFENCEWait.\n**Final answer:**\nWRONG":             Wrong,
		"FENCEWRONGFENCE## Final Answer\nRIGHT":                      Correct,
		"FENCERIGHTFENCEThat is my final answer.":                    Correct,
		"FENCERIGHTFENCEFinal answer: there is none.":                Unreadable,
		"FENCERIGHTFENCEChecked by FENCEprint(check(grid))\nFENCE":   Correct,
		"FENCERIGHTFENCEThe top is FENCEROWFENCE":                    Correct,
		"FENCERIGHTFENCENo:\nFENCESTARTFENCEand so on.":              Incomplete,
		"FENCERIGHTFENCENo:\nFENCEROW":                               Incomplete,
		"FENCERIGHTFENCENo:\nFENCE":                                  Unreadable,
		"FENCERIGHTFENCENo:\nFENCESIGNSFENCE":                        Unreadable,
		"RIGHTNo, it should rather be this one:\nSIGNS":              Unreadable,
		"RIGHTNo, it should rather be this one:\nSTART1 1":           Incomplete,
		"RIGHTIt starts with these two rows:\nSTARTwhich are fine.":  Correct,
		`RIGHTSo it is \boxed{impossible}`:                           Unreadable,
		"There are \\boxed{2} islands, as shown here:\nRIGHT":        Correct,
		"RIGHT<answer></answer>":                                     Unreadable,
		"<answer>FENCERIGHTFENCE</answer> and not\nWRONG":            Correct,
		"<thinking_process>RIGHT</thinking_process>No.":              Unreadable,
		"<|START_THINKING|>RIGHT<|END_THINKING|>No.":                 Unreadable,
		"<|channel>thought\nRIGHT<channel|>No.":                      Unreadable,
		"<details type=\"reasoning\">\nRIGHT</details>No.":           Unreadable,
		"```thinking\nRIGHTFENCENo.":                                 Unreadable,
		"analysisWe try\nRIGHT":                                      Unreadable,
		"Thinking...\nRIGHT...done thinking.\nNo.":                   Unreadable,
		"analysisWe try\nWRONGassistantfinalRIGHT":                   Correct,
		"[Analysis]\nWRONG[Result]\nRIGHT":                           Correct,
		"RIGHTNo `<think>` is needed.\nFENCEWRONGFENCE":              Wrong,
		"I must use ``` to fence it.\nFENCERIGHTFENCE":               Correct,
		"FENCERIGHTFENCENo:\n~~~\nWRONG~~~":                          Wrong,
		"FENCERIGHTFENCENo. So the answer is\nWRONG":                 Wrong,
		"FENCEWRONGFENCENo.\n**Solution:**\nRIGHT":                   Correct,
		"FENCERIGHTFENCEThat is my solution":                         Correct,
		"FENCERIGHTFENCENo:\nFENCEROW...\nROWFENCE":                  Incomplete,
		"FENCERIGHTFENCENo:\nFENCEWIDEFENCE":                         Unreadable,
		"FENCERIGHTFENCENo:\nFENCE01111001110101011100\nFENCE":       Wrong,
		"11111001110101011100":                                       Correct,
		"A: 1 1 1 1\nB: 1 0 0 1\nC: 1 1 0 1\nD: 0 1 0 1\nE: 1 1 0 0": Correct,
		"RIGHT\nBox 1: 1 1 1 1\nBox 2: 1 1 1 1\nBox 3: 1 1 1 1":      Correct,
		"<answer>RIGHT</answer> or <answer>START":                    Incomplete,
	} {
		b.expect(t, reply, spell.Replace(reply), want)
	}
}

func TestALargeSudokuMayHaveLettersForDigits(t *testing.T) {
	b := generated(t, puzzle.Sudoku, 16, 1)[0]
	letters := strings.NewReplacer("10", "A", "11", "B", "12", "C", "13", "D", "14", "E", "15", "F", "16", "G")
	b.expect(t, "letters", b.grid(b.solution).with(letters.Replace).plain(), Correct)
}

func TestLoopsInOtherForms(t *testing.T) {
	example, solution := puzzle.Yajilin.Example()
	b := solved{example, solution}
	for reply, want := range map[string]Status{
		"┌───┐#\n│┌─┐│.\n└┘.└┘#":                              Correct,
		"┌───────┐ #\n│ ┌───┐ │ .\n└─┘ . └─┘ #":               Correct,
		"F - - - 7 #\n| F - 7 | 1^\nL J 0^ L J #":             Correct,
		"RD LR LR LR LD #\nUD RD LR LD UD .\nUR UL . UR UL #": Correct,
		"3 1 1 1 2 4\n2 3 1 2 2 0\n1 0 0 1 0 4":               Correct,
		"3 1 1 1 2 4\n2 3 1 2 2 8\n1 0 0 1 0 4":               Wrong,
		"┌───┐#\n│┌─┐│─\n└┘.└┘#":                              Wrong, // right but for a stray piece
		"┌───┐#\n│┌─┐│.\n└┘.└?#":                              Incomplete,
	} {
		b.expect(t, "loop", reply, want)
	}
}

// respelt writes a grid of 1 and 0 in one of the other notations, if it has any.
func (b solved) respelt(g grid, rng *rand.Rand) grid {
	one, has := map[puzzle.AnswerKind]string{
		puzzle.ShadingAnswer: "#", puzzle.LoopAnswer: "X", puzzle.BulbAnswer: "L", puzzle.StarAnswer: "★",
	}[b.Type.AnswerKind()]
	if !has || rng.IntN(2) == 0 {
		return g
	}
	zero := []string{".", "·", "-"}[rng.IntN(3)]
	return g.with(strings.NewReplacer("1", one, "0", zero).Replace)
}

func TestOnlyTheFinalAttemptCounts(t *testing.T) {
	rng, names := rand.New(rand.NewPCG(1, 2)), slices.Sorted(maps.Keys(layouts))
	pick := func(options ...string) string { return options[rng.IntN(len(options))] }
	rightOnes, lost := 0, 0
	for _, b := range boards(t) {
		written := func(isRight bool, form string) string {
			g, layout := b.grid(b.solution), pick(names...)
			if !isRight {
				g = b.changed(rng.IntN(b.Area()))
			}
			// A bare grid or one in a fence, whichever the form asks for.
			for !b.suits(layout) || isMarked(layouts[layout](g)) {
				layout = pick(names...)
			}
			return strings.Replace(form, "GRID", layouts[layout](b.respelt(g, rng)), 1) + "\n"
		}
		for range 60 {
			marks := []string{"```\nGRID\n```", "<answer>\nGRID\n</answer>", "Final answer:\nGRID"}
			final, reply := pick(append(marks, "GRID")...), ""
			for range rng.IntN(3) {
				draft := pick("GRID", "<think>GRID</think>", "<reasoning>\n```\nGRID\n```\n</reasoning>")
				if final != "GRID" {
					draft = pick(append(marks, draft, draft)...)
				}
				reply += written(rng.IntN(3) > 0, draft) + "But wait, let me look at all of that once again.\n"
			}
			isRight := rng.IntN(2) == 0
			reply += written(isRight, final) + pick("", "I hope that this helps you with the puzzle!", written(!isRight, "<think>GRID"))
			got := Reply(b.Puzzle, reply)
			if got.Status == Correct && !isRight {
				t.Errorf("%v: a false correct for\n%s", b.Puzzle, reply)
			}
			if isRight {
				rightOnes++
			}
			if isRight && got.Status != Correct {
				lost++
				t.Logf("%v: %s (%s) for\n%s", b.Puzzle, got.Status, got.Reason, reply)
			}
		}
	}
	// Some pairs of layout and notation are ambiguous, such as dashes after bullets.
	if 50*lost > rightOnes {
		t.Errorf("%d of %d right answers were lost", lost, rightOnes)
	}
}

func isMarked(text string) bool {
	return strings.Contains(text, fence) || strings.Contains(text, "~~~") || captionEnds(caption, text) != nil || lastBox(text).end > 0 || lastAnswerTag(text).end > 0
}
