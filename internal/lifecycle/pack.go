package lifecycle

import (
	"fmt"

	"github.com/proofleaf/proofleaf/internal/access"
	"github.com/proofleaf/proofleaf/internal/build"
	"github.com/proofleaf/proofleaf/internal/ledger"
	"github.com/proofleaf/proofleaf/internal/record"
	"github.com/proofleaf/proofleaf/internal/signature"
	"github.com/proofleaf/proofleaf/internal/stop"
)

// Packs returns the target for records about packs.
func (r *Reader) Packs() Target { return Target{Chain: r.Ledger.Chain(record.Packs)} }

// A Clerk keeps the ledger's account of one pack.
type Clerk struct {
	Recorded *Event // nil until it is, and where there is no ledger

	survey  *build.Survey
	order   build.Order
	options Options
}

// NewClerk refuses an order that may not be carried out, before anything is made.
func NewClerk(survey *build.Survey, order build.Order) (c *Clerk, err error) {
	c = &Clerk{survey: survey, order: order, options: Options{Command: "pack"}}
	if order.Key != nil {
		c.options.Key = *order.Key
	} else if c.options.Key, err = signature.Generate(); err != nil { // every record is signed, if only by a key that is no one's
		return nil, err
	}
	request := c.record(build.Packed{Pack: access.Pack{Recipient: order.Recipient, Revealed: order.Reveal}})
	if err := screen(request); err != nil || order.Reveal == nil {
		return c, err
	}
	if survey.Ledger() == nil {
		return nil, &stop.Stop{Reason: stop.MissingAuthority, Disposition: stop.HumanDecision, Packet: survey.Policy().String(),
			Summary: "there is no ledger, so nobody has the right to reveal", FailedCondition: revealing,
			Unblock: "list the principals in proofleaf.yaml, and have one with the right to administer run `proofleaf policy`"}
	}
	_, err = Run(survey.Workspace, c.options, func(s *Session) error { return c.mayReveal(s, request) })
	return c, err
}

const revealing = "the signing key belongs to a principal with the right to administer"

func (c *Clerk) mayReveal(s *Session, request *record.Pack) error {
	if c.order.Key != nil {
		return s.Authorise(s.Packs(), request)
	}
	return s.Refuse(s.Packs(), request, &stop.Stop{Reason: stop.MissingAuthority, Disposition: stop.HumanDecision,
		Summary: "revealing needs a principal's key, and none was given", FailedCondition: revealing,
		Unblock: "have " + ledger.Anyone(s.Rules().Who(ledger.Rights(request)...)) + " run it with --key"})
}

// Find returns the path of the package that a user names.
func (c *Clerk) Find(name string) (string, error) {
	r := &Reader{Workspace: c.survey.Workspace, Ledger: c.survey.Ledger(), tree: c.survey.Tree}
	if r.Ledger == nil {
		r.Ledger, _ = ledger.Replay(nil) // no records, so no findings
	}
	found, err := r.Select(Selection{Names: []string{name}})
	if err != nil {
		return "", err
	}
	if found[0].Version != "" {
		return "", fmt.Errorf("a pack holds every version of its package; leave out @%s", found[0].Version)
	}
	return found[0].Path, nil
}

func (c *Clerk) record(p build.Packed) *record.Pack {
	return &record.Pack{Pack: p.Pack, Audience: c.order.Audience.Name, Purpose: c.order.Purpose, Manifest: p.Manifest}
}

// Record adds a pack to the ledger, if there is one. Without a principal, it is recorded under the machine's account.
func (c *Clerk) Record(p build.Packed) error {
	if c.survey.Ledger() == nil {
		return nil
	}
	r := c.record(p)
	s, err := Run(c.survey.Workspace, c.options, func(s *Session) error {
		if s.draft(s.Packs().Chain, r); r.Actor != "" || len(r.Revealed) > 0 {
			return s.Append(s.Packs(), r)
		}
		r.Account, r.Key = access.Account(), &r.Signer
		return s.stage(r)
	})
	if err == nil {
		c.Recorded = new(s.Event(r))
	}
	return err
}
