// Package authority says who may do what in a workspace, and tells a change that only narrows from one that widens.
package authority

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/signature"
)

// A Right is one thing that a principal may do. None implies another.
type Right string

const (
	Propose    Right = "propose"
	Approve    Right = "approve"
	Publish    Right = "publish"
	Operate    Right = "operate"
	Dispose    Right = "dispose"
	Administer Right = "administer"
)

// A Principal is a person or a pipeline that signs records.
type Principal struct {
	ID     string                `json:"id"`
	Name   string                `json:"name,omitempty"`
	Role   string                `json:"role,omitempty"`
	Keys   []signature.PublicKey `json:"keys"`
	Rights []Right               `json:"rights,omitempty"`
}

// May reports whether the principal has one of the rights. Being a principal is enough where none is named.
func (p *Principal) May(rights ...Right) bool {
	return p != nil && (len(rights) == 0 || len(common(p.Rights, rights)) > 0)
}

// Rules are the settings that take effect only once they are recorded.
type Rules struct {
	Principals      []Principal     `json:"principals"`
	ApprovalsNeeded int             `json:"approvals_needed"`
	Retention       Period          `json:"retention"`
	RetentionBasis  string          `json:"retention_basis,omitempty"`
	Production      []string        `json:"production"`
	Publish         string          `json:"publish"`
	Disclosure      audience.Policy `json:"disclosure"`
}

// The values of Rules.Publish.
const (
	Released    = "released"
	WorkingTree = "working-tree"
)

// Find returns the principal with an id, or nil.
func (r *Rules) Find(id string) *Principal {
	return r.first(func(p Principal) bool { return p.ID == id })
}

// Holder returns the principal whose key this is, or nil.
func (r *Rules) Holder(key signature.PublicKey) *Principal {
	return r.first(func(p Principal) bool { return slices.Contains(p.Keys, key) })
}

func (r *Rules) first(match func(Principal) bool) *Principal {
	if i := slices.IndexFunc(r.Principals, match); i >= 0 {
		return &r.Principals[i]
	}
	return nil
}

// Who returns the ids of those who have one of the rights.
func (r *Rules) Who(rights ...Right) (ids []string) {
	for _, p := range r.Principals {
		if p.May(rights...) {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

// IsProduction reports whether an environment has a production name, alone or as in prod-eu.
func (r *Rules) IsProduction(environment string) bool {
	return slices.ContainsFunc(r.Production, func(name string) bool {
		rest, ok := strings.CutPrefix(environment, name)
		return ok && (rest == "" || strings.ContainsAny(rest[:1], "-._0123456789"))
	})
}

// Check says why the rules could be got round by one person, or could never be changed again.
func (r *Rules) Check() error {
	for i := range r.Principals {
		p := &r.Principals[i]
		if r.Find(p.ID) != p || p.ID == "" {
			return fmt.Errorf("two principals have the id %q", p.ID)
		}
		for _, key := range p.Keys {
			if holder := r.Holder(key); holder != p {
				return fmt.Errorf("%s and %s share a key, so one person could pass for two", holder.ID, p.ID)
			}
		}
	}
	switch deciders := len(r.Who(Approve, Administer)); {
	case r.ApprovalsNeeded < 1:
		return errors.New("at least one approval must be needed")
	case len(r.Who(Administer)) == 0:
		return errors.New("nobody has the right to administer, so the policy could never change")
	case deciders <= r.ApprovalsNeeded:
		return fmt.Errorf("a change of policy needs an administrator and %d more with the right to approve or administer, and there are only %d more",
			r.ApprovalsNeeded, deciders-1)
	}
	return nil
}

// Within returns the authority that both r and other give. The audience policy stays that of r.
func (r *Rules) Within(other *Rules) *Rules {
	both := *r
	both.Principals = nil
	for _, p := range r.Principals {
		if q := other.Find(p.ID); q != nil {
			p.Keys, p.Rights = common(p.Keys, q.Keys), common(p.Rights, q.Rights)
			both.Principals = append(both.Principals, p)
		}
	}
	both.ApprovalsNeeded = max(r.ApprovalsNeeded, other.ApprovalsNeeded)
	both.Production = slices.Concat(r.Production, other.Production)
	if r.Retention.Shorter(other.Retention) {
		both.Retention, both.RetentionBasis = other.Retention, cmp.Or(other.RetentionBasis, r.RetentionBasis)
	}
	return &both
}

func common[T comparable](a, b []T) []T {
	return slices.DeleteFunc(slices.Clone(a), func(v T) bool { return !slices.Contains(b, v) })
}

// beyond returns what a has and b lacks.
func beyond[T comparable](a, b []T) []T {
	return slices.DeleteFunc(slices.Clone(a), func(v T) bool { return slices.Contains(b, v) })
}
