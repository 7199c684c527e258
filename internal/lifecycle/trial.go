package lifecycle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/check"
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/evidence"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/record"
)

// A Trial is one suite to be tried on one revision: a package's files or, where a version was named, that release.
type Trial struct {
	Target
	Revision *document.Document
	Suite    evidence.Suite
}

// Subject returns what a harness is told of the trial, but for the configuration.
func (t Trial) Subject() evidence.Subject {
	return evidence.Subject{Package: t.Revision.Name(), Suite: t.Suite.Name, Digest: t.Revision.Digest()}
}

func (t Trial) request() *record.Evidence {
	return &record.Evidence{Header: record.Header{Revision: t.Revision.Digest()}}
}

// Trials returns the trials of a selection: those of one suite or, if suite is empty, of all that are declared.
func (s *Session) Trials(selection Selection, suite string) (trials []Trial, err error) {
	err = s.Each(selection, &record.Evidence{}, func(t Target) error {
		revision, err := s.toTry(t)
		if revision == nil {
			return err
		}
		before := len(trials)
		for _, declared := range evidence.Suites(revision.Root) {
			if suite == "" || declared.Name == suite {
				trials = append(trials, Trial{t, revision, declared})
			}
		}
		if t.Named && len(trials) == before {
			return undeclared(t, suite, suites(revision))
		}
		return nil
	})
	if err == nil && len(trials) == 0 && suite != "" && selection.All {
		err = fmt.Errorf("no package declares the suite %q", suite)
	}
	return trials, err
}

func undeclared(t Target, suite string, declared []string) error {
	if len(declared) == 0 {
		return fmt.Errorf("%s declares no suite; list one under suites in its configuration.yaml", t.Path)
	}
	return fmt.Errorf("%s declares no suite %q; %s", t.Path, suite, finding.Suggest(suite, declared))
}

func (s *Session) toTry(t Target) (*document.Document, error) {
	switch {
	case t.Version != "":
		release, err := t.release()
		if err != nil {
			return nil, err
		}
		if err := s.Refuse(t, release.Release, t.Now().Retired(release.Revision)); err != nil {
			return nil, err
		}
		return s.Store.Revision(release.Revision)
	case t.Source == nil && t.Named:
		return nil, fmt.Errorf("%s is in the ledger, but its files are gone; name a version to test", t.Path)
	case t.Source == nil:
		return nil, nil
	case t.Source.Document == nil:
		return nil, check.Content(t.Source.Files, t.Source.Value, t.Source.Findings).Err()
	}
	return t.Source.Document, nil
}

// Ambiguity says why one report, or one command, would be credited to trials that it may not be about.
// A harness is handed each package, but only words that name {suite} show that it tells suites apart.
func Ambiguity(trials []Trial, words []string, imported bool) string {
	names := func(placeholders ...string) bool {
		return slices.ContainsFunc(placeholders, func(p string) bool { return strings.Contains(strings.Join(words, " "), p) })
	}
	for i, t := range trials {
		for _, earlier := range trials[:i] {
			switch {
			case earlier.Revision == t.Revision && !names("{suite}", "PROOFLEAF_SUITE"):
				return fmt.Sprintf("%s declares the suites %s; choose one with --suite, or write {suite} where its name belongs", t.Path, strings.Join(suites(t.Revision), ", "))
			case imported && earlier.Revision != t.Revision && earlier.Subject().Expand(words[0]) == t.Subject().Expand(words[0]):
				return fmt.Sprintf("one report cannot be for both %s and %s; write {package} or {digest} in its path", earlier.Path, t.Path)
			}
		}
	}
	return ""
}
