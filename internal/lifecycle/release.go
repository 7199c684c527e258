package lifecycle

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	"github.com/proofleaf/proofleaf/internal/attestation"
	"github.com/proofleaf/proofleaf/internal/authority"
	"github.com/proofleaf/proofleaf/internal/change"
	"github.com/proofleaf/proofleaf/internal/document"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/ledger"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/stop"
)

// Release publishes each package's approved proposal: as the next version or, if only its prose differs, as an edition.
// A target's Version asks for a higher one than its changes need.
func (s *Session) Release(selection Selection) error {
	if _, err := s.Survey(); err != nil {
		return err
	}
	err := s.Each(selection, &record.Release{}, func(t Target) error {
		if t.Source == nil && t.Named {
			return fmt.Errorf("the files of %s are gone, so they cannot be checked", t.Path)
		} else if t.Source == nil {
			return nil
		}
		if !t.Differs() {
			return s.pass(t, "is already released, as %s", t.Now().Latest().Version)
		}
		return s.release(t)
	})
	if err != nil {
		return err
	}
	return s.forecast()
}

func (s *Session) release(t Target) error {
	past := s.Past(t.Chain)
	proposal := past.Candidate()
	if t.Source.Document == nil {
		return s.faults(t.Source, nil, false)
	}
	request := &record.Release{}
	request.Revision = t.Source.Document.Digest()
	if err := s.Refuse(t, request, s.Blocker(t)); err != nil {
		return err
	}
	if err := s.faults(t.Source, s.dependencies(t.Source), !past.IsEdition(proposal)); err != nil {
		return err
	}
	if err := s.intact(proposal); err != nil {
		return err
	}
	s.due = append(s.due, t.Source)
	approvals, _ := past.Decisions(proposal, &s.Ledger.Policy().Rules) // as replay will count them
	publication := record.Publication{Header: record.Header{Revision: proposal.Revision}, Proposal: proposal.Digest(), Approvals: record.Digests(approvals)}
	if past.IsEdition(proposal) {
		return s.publishEdition(t, publication)
	}
	return s.publishRelease(t, publication, proposal)
}

// Blocker returns what keeps a package's files from being released, the check apart, or nil.
func (r *Reader) Blocker(t Target) *stop.Stop {
	past := r.Past(t.Chain)
	proposal := past.Candidate()
	if proposal == nil || !t.Is(proposal) || !describes(proposal, describe(t.Source, r.dependencies(t.Source))) {
		return r.unproposed(t, proposal)
	}
	for _, rules := range []*authority.Rules{r.Rules(), &r.Ledger.Policy().Rules} {
		if stopped := past.Ready(proposal, rules); stopped != nil {
			return stopped
		}
	}
	if past.IsEdition(proposal) {
		return nil
	}
	return cmp.Or(r.otherBuild(t, proposal, ""), r.bindsRetired(t), r.recalled(t, proposal.Revision))
}

// describes reports whether a proposal says of its revision what the revision itself does.
func describes(proposal, truth *record.Proposal) bool {
	return slices.Equal(proposal.Suites, truth.Suites) && proposal.PackageName == truth.PackageName && reflect.DeepEqual(proposal.Visibility, truth.Visibility)
}

// otherBuild stops evidence from another build of the model than the configuration names, which the digest leaves out.
// version is that of the proposal's release, if it has one.
func (r *Reader) otherBuild(t Target, proposal *record.Proposal, version string) *stop.Stop {
	build := r.modelBuild(t, proposal.Revision)
	for _, e := range t.Now().Results(proposal.Revision) {
		if build != "" && e.ModelBuild != build && slices.Contains(proposal.Suites, e.Suite) {
			arguments := []string{"--suite", ledger.Quote(e.Suite)}
			if version != "" {
				arguments = append(arguments, "--version", version)
			}
			return &stop.Stop{Reason: stop.ContextMismatch, Disposition: stop.Retryable, AnsweredBy: "evaluation", Suite: e.Suite, Evidence: ledger.References(e),
				Summary: "a result is for another build of the model", FailedCondition: "each result is for the model build that the configuration names",
				Unblock: fmt.Sprintf("run `%s`", t.Command("evaluate", arguments...))}
		}
	}
	return nil
}

// modelBuild returns the build that a package's files name, if they name the model of a revision. No stored revision has one.
func (r *Reader) modelBuild(t Target, revision seal.Digest) string {
	if t.Source == nil || t.Source.Document == nil {
		return ""
	}
	if t.Source.Document.Digest() != revision {
		if d, err := r.Store.Revision(revision); err != nil || !seal.Same(d.Root.Get("model", "id"), t.Source.Document.Root.Get("model", "id")) {
			return ""
		}
	}
	return t.Source.Value.Get("model", "build").String()
}

func (r *Reader) bindsRetired(t Target) *stop.Stop {
	for _, bound := range document.Bindings(t.Source.Document) {
		digest, _ := seal.ParseDigest(bound) // the loader wrote it
		for _, c := range r.Ledger.Packages() {
			if c.Now().Retired(digest) != nil {
				return &stop.Stop{Reason: stop.ContextMismatch, Disposition: stop.Terminal, AnsweredBy: "proposal",
					Summary: "it binds a revision that has been withdrawn or disposed of", FailedCondition: "every package that it binds is in service",
					Unblock: fmt.Sprintf("mend or unbind %s, and run `%s`", c.Path, t.Command("propose"))}
			}
		}
	}
	return nil
}

// intact checks every byte that the ledger keeps for a proposal.
func (r *Reader) intact(p *record.Proposal) error {
	for _, digest := range objects(p) {
		if err := r.Store.Intact(digest); err != nil {
			return err
		}
	}
	return nil
}

func objects(p *record.Proposal) []seal.Digest {
	digests := []seal.Digest{p.Revision}
	if p.Documentation != (seal.Digest{}) {
		digests = append(digests, p.Documentation)
	}
	for _, frozen := range p.Frozen {
		digests = append(digests, frozen.Revision)
	}
	return digests
}

func (s *Session) publishEdition(t Target, publication record.Publication) error {
	latest := t.Now().Latest()
	if t.Version != "" && t.Version != latest.Version {
		return fmt.Errorf("%s has the digest of %s, so it gets a new edition and no new version", t.Path, latest.Version)
	}
	edition := &record.Edition{Publication: publication, Edition: len(latest.Publications) + 1}
	edition.Version = latest.Version
	if err := s.document(t, &edition.Publication); err != nil {
		return err
	}
	return s.Append(t, edition)
}

func (s *Session) document(t Target, publication *record.Publication) error {
	prose := t.Source.Documentation
	if prose == nil {
		return nil
	}
	d := &record.Documentation{Header: record.Header{Revision: publication.Revision}, Proposed: prose.Digest(), Prose: prose.Root}
	if err := s.Append(t, d); err != nil {
		return err
	}
	publication.Documentation = d.Digest()
	return nil
}

func (s *Session) publishRelease(t Target, publication record.Publication, proposal *record.Proposal) error {
	rules := s.Rules()
	release := &record.Release{Publication: publication, Evidence: record.Digests(t.Now().Results(proposal.Revision)),
		ApprovalsNeeded: rules.ApprovalsNeeded, Retention: rules.Retention, RetentionBasis: rules.RetentionBasis, RuleSet: finding.RuleSet}
	if err := s.Number(t, release); err != nil {
		return err
	}
	if err := s.Judge(t, release); err != nil {
		return err
	}
	if err := s.document(t, &release.Publication); err != nil {
		return err
	}
	attested := &record.Attestation{Header: record.Header{Revision: release.Revision}, Version: release.Version, PredicateType: attestation.ProvenanceType,
		Builder: "proofleaf release", Envelope: attestation.Release(s.Key, proposal.PackageName, release.Version, release.Revision, proposal.Digest(), s.Now)}
	if err := s.Append(t, attested); err != nil {
		return err
	}
	release.Attestation = attested.Digest()
	return s.Append(t, release)
}

// Number gives a release of a package's files its changes, its class and its version.
func (r *Reader) Number(t Target, release *record.Release) error {
	latest := t.Now().Latest()
	if latest == nil {
		release.Class, release.Version = record.Initial, cmp.Or(t.Version, "1.0.0")
		return nil
	}
	before, err := r.Store.Revision(latest.Revision)
	if err != nil && t.Now().Disposition(latest.Revision) == nil {
		return err
	}
	class := change.Major // unless there is a like revision to show that it is less
	if err == nil && before.Schema == t.Source.Document.Schema {
		changes := change.Between(t.Source.Document.Schema.Root, before.Root, t.Source.Document.Root)
		for _, c := range changes {
			release.Changes = append(release.Changes, record.Change{Pointer: c.Pointer, Kind: string(c.Kind), Class: c.Class.String()})
		}
		class = max(change.Highest(changes), change.Patch)
	}
	release.Supersedes, release.DerivedFrom = latest.Version, latest.Revision
	release.Class, release.Version = class.String(), cmp.Or(t.Version, latest.Next(class).String())
	return nil
}
