package e2e

import "testing"

func TestAHeartIsMadeAndRebuiltFromItsKeyAlone(t *testing.T) {
	w := newWorkspace(t)
	w.sh(w.codeBlocks("docs/themes.md", "## Clues on a pattern", "sh")[0])
	w.sh(`rm heart.txt
		recipe=$(corpus list --db heart.db | grep -o 'v2,mask=[^ 	]*' | sort -u)
		batch --db again.db --recipe "$recipe" --type slitherlink,fillomino,galaxies --seeds 1..3
		test "$(corpus list --db again.db)" = "$(corpus list --db heart.db)"
		test $(ls hearts/*-answer.png | wc -l) = 9`)
}

func TestAHopelessMaskEndsWithAdvice(t *testing.T) {
	newWorkspace(t).sh(`printf '####\n####\n####\n####\n' > full.txt
		batch --type akari --mask full.txt --workers 1 2> said || test $? = 2
		grep 'no puzzle on this mask: mark about one cell in five' said
		grep '0 stored, [5-9] rejected' said`)
}
