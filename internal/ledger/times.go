package ledger

import "time"

// times are what a chain makes of the time that a record states. Signers' clocks can be wrong in either direction, so a
// time binds later records only once a still later one has borne it out.
type times struct {
	moment    time.Time // at which it is judged
	settled   time.Time // the newest moment that was borne out
	effective time.Time // its moment, or that of a descendant which showed it to be dated ahead
	order     time.Time // the latest that it or any ancestor states
}

// after returns the times of a record that follows some others and states a time.
func after(parents []*entry, stated time.Time) (t times) {
	for _, parent := range parents {
		t.moment, t.settled, t.order = later(t.moment, parent.moment), later(t.settled, parent.settled), later(t.order, parent.order)
	}
	switch {
	case stated.After(t.moment):
		t.settled, t.moment = t.moment, stated
	case !stated.IsZero() && !stated.Before(t.settled):
		t.moment = stated
	}
	t.effective, t.order = t.moment, later(t.order, stated)
	return t
}

// redate brings back the ancestors that are dated after an entry, since they cannot have been made after it.
func (e *entry) redate() {
	for _, parent := range e.parents {
		if parent.effective.After(e.effective) {
			parent.effective = e.effective
			parent.redate()
		}
	}
}
