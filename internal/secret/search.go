package secret

type span struct{ start, end int }

// search gathers the windows of one file in which one rule can match. Every match lies inside a window, with a byte
// to spare on each side for \b, ^ and $, and windows do not overlap. So the rule finds in them just what it finds
// in the whole file, however long a match is and however many lines it spans.
type search struct {
	rule      *rule
	automaton *automaton
	content   []byte
	windows   []span
	// budget is how many more bytes the automaton may read. It keeps the search linear when many keywords each
	// open a long match.
	budget int
	done   bool
}

func newSearch(r *rule, path string, content []byte) *search {
	s := &search{rule: r, content: content, budget: 16*len(content) + 1024}
	if r.Path != "" && !r.path().MatchString(path) {
		s.done = true
		return s
	}
	s.automaton = r.automaton()
	if !s.automaton.atKeywords {
		for at := range content {
			s.keywordAt(at)
		}
		s.done = true
	}
	return s
}

// keywordAt adds a window if a match can go on from this offset. Offsets must not fall.
func (s *search) keywordAt(at int) {
	if s.done {
		return
	}
	length, read, ok := s.automaton.longest(s.content[at:])
	s.budget -= read
	switch {
	case !ok || s.budget < 0:
		s.windows, s.done = []span{{0, len(s.content)}}, true
	case length > 0:
		s.add(at, min(at+length+1, len(s.content)))
	}
}

// add extends a window back over all that may precede the keyword, and joins it to the last if they meet.
func (s *search) add(start, end int) {
	floor := 0
	if len(s.windows) > 0 {
		floor = s.windows[len(s.windows)-1].end
	}
	for start > floor && s.automaton.lead[s.content[start-1]] {
		start--
	}
	if len(s.windows) > 0 && start <= floor {
		s.windows[len(s.windows)-1].end = max(floor, end)
		return
	}
	s.windows = append(s.windows, span{max(start-1, 0), end})
}
