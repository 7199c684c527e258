package cli

import "github.com/proofleaf/proofleaf/internal/lifecycle"

// warnOfGaps notes what the documents of a session's releases and editions leave unanswered. Gaps block nothing.
func warnOfGaps(s *lifecycle.Session) error {
	var paths []string
	for _, r := range s.Records {
		if e := s.Event(r); e.Kind == "release" || e.Kind == "edition" {
			paths = append(paths, e.Package)
		}
	}
	if paths == nil {
		return nil
	}
	survey, err := s.Survey()
	if err != nil {
		return err
	}
	warnings, err := survey.DocumentGaps(paths)
	s.Notes = append(s.Notes, warnings...)
	return err
}
