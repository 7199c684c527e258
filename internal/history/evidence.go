package history

import (
	"slices"

	"github.com/proofleaf/proofleaf/internal/view"
)

// Standing is what a suite's newest result is worth for one revision today.
type Standing string

const (
	Passed    Standing = "passed"
	Failed    Standing = "failed"
	Expired   Standing = "expired"
	Elsewhere Standing = "elsewhere" // the only results are for other digests
	Untested  Standing = "untested"
	Unknown   Standing = "unknown" // what would tell is withheld
)

// A Suite is a test suite with its newest result: for the revision if it has one, or else for another.
type Suite struct {
	Name     string    // empty if withheld
	Declared view.Node // missing if the suite was run without being declared
	Result   *Event    // nil if the audience sees none
	Standing Standing
	Closed   view.Node // what is withheld of its standing; missing if nothing is
}

// Own reports whether the suite has a result for the revision itself.
func (s Suite) Own() bool { return s.Result != nil && s.Standing != Elsewhere }

// Suites returns those that a revision declares, then any other that was run on it.
func (h *History) Suites(r *view.Revision) (suites []Suite) {
	for _, n := range r.Get("suites").Items() {
		suites = append(suites, Suite{Name: n.Get("name").Text(), Declared: n})
	}
	for _, e := range h.all("results of digest", r.Digest().String()) {
		i := slices.IndexFunc(suites, func(s Suite) bool { return s.Name == e.Text("suite") })
		if i < 0 {
			i, suites = len(suites), append(suites, Suite{Name: e.Text("suite")})
		}
		suites[i].Result = e
	}
	for i := range suites {
		h.judge(&suites[i])
	}
	return suites
}

func (h *History) judge(s *Suite) {
	switch unplaced := h.first("unplaced results", "all"); {
	case s.Result != nil:
		s.Standing, s.Closed = h.Worth(s.Result), withheldOf(s.Result, "verdict", "expires_at")
	case s.Name == "":
		s.Standing, s.Closed = Unknown, s.Declared.Get("name")
	case unplaced != nil:
		s.Standing, s.Closed = Unknown, withheldOf(unplaced, "suite", "revision")
	default:
		s.Result, s.Standing = h.last("results of suite", s.Name), Elsewhere
		if s.Result == nil {
			s.Standing = Untested
		}
	}
}

func withheldOf(e *Event, names ...string) view.Node {
	for _, name := range names {
		if n := e.Get(name); n.Status() == view.Withheld {
			return n
		}
	}
	return view.Node{}
}

// Lapsed reports whether a result is seen to have expired, whatever its verdict.
func (h *History) Lapsed(result *Event) bool {
	until := Time(result.Get("expires_at"))
	return !until.IsZero() && !h.asOf.Before(until)
}

// Worth returns what a result counts for today, for the digest that it names.
func (h *History) Worth(result *Event) Standing {
	switch {
	case result.Text("verdict") == "fail":
		return Failed
	case !result.Get("expires_at").Shown():
		return Unknown
	case h.Lapsed(result):
		return Expired
	case result.Text("verdict") == "pass":
		return Passed
	}
	return Unknown
}

// Acceptances returns the approvals that accept a result as it is. Nobody accepts their own, and a later rejection takes one back.
func (h *History) Acceptances(result *Event) []*Event {
	return slices.DeleteFunc(slices.Clone(h.all("acceptances", result.Digest().String())), func(a *Event) bool {
		return a.Get("actor").Shown() && a.Text("actor") == result.Text("actor") || h.Retraction(a) != nil
	})
}

// Unplaced reports whether there is a result of which the audience cannot tell the suite or the revision.
func (h *History) Unplaced() bool { return h.first("unplaced results", "all") != nil }
