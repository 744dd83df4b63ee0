package cli

import "regexp"

// longMask matches the digits of a mask that are too many to show, after those that are shown.
var longMask = regexp.MustCompile(`(mask=\w+-\w{21})\w{2,}`)

// ShortRecipe cuts short the mask of a large board, which would stretch a table over several lines.
func ShortRecipe(recipe string) string { return longMask.ReplaceAllString(recipe, "$1…") }
