package logic

// Filled returns count copies of a value, in the memory of an old slice if that will do.
func Filled[T any, Count ~int](old []T, count Count, value T) []T {
	if cap(old) < int(count) {
		old = make([]T, count)
	}
	old = old[:count]
	for i := range old {
		old[i] = value
	}
	return old
}
