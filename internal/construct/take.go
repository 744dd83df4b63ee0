package construct

// Take removes and returns one of some items, and leaves the rest in any order.
func Take[T any](r *Rand, items *[]T) T {
	all := *items
	i, last := r.IntN(len(all)), len(all)-1
	taken := all[i]
	all[i], *items = all[last], all[:last]
	return taken
}
