package logic

// Plain returns a model that looks at every subject again after every change.
// It is slow and hard to get wrong, so tests hold each type's agendas to it.
func Plain(newModel func(*Solver) Model) func(*Solver) Model {
	return func(s *Solver) Model { return plain{newModel(s), s} }
}

type plain struct {
	Model
	solver *Solver
}

func (p plain) Method() Method {
	method := p.Model.Method()
	for i, t := range method.Techniques {
		if t.Wake != nil {
			method.Techniques[i].Wake = func(_ Var, due *Subjects) { due.fill(p.solver.agendas[i].subjects) }
		}
	}
	return method
}
