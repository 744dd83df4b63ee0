package cnf

// Limit stops [Bounded] with [ErrTooLarge] if a count is over an encoder's own limit.
func Limit(count, most int, unit string) {
	if count > most {
		panic(overflow{most, unit})
	}
}
