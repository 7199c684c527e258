package build

import (
	"cmp"
	"fmt"
	"time"

	"github.com/proofleaf/proofleaf/internal/access"
	"github.com/proofleaf/proofleaf/internal/authority"
	"github.com/proofleaf/proofleaf/internal/signature"
)

// logAccess records a build of a workspace. A preview leaves its folder untouched.
func (s *Survey) logAccess(by Publisher, results []Result) error {
	if s.Workspace.Preview {
		return nil
	}
	// SOURCE_DATE_EPOCH dates a site, and must not backdate the log.
	entry := access.Entry{Time: time.Now(), Principal: access.Account(), Purpose: cmp.Or(by.Purpose, "not stated"), Pack: by.Pack}
	if by.Key != nil {
		entry.Key = by.Key.Public().ID()
		if p := s.principal(by.Key.Public()); p != nil {
			entry.Principal = p.ID
		}
	}
	for _, r := range results {
		entry.Audiences = append(entry.Audiences, access.Audience{Name: r.Audience.Name, Manifest: r.Manifest, Digests: r.Digests})
	}
	if err := access.Append(s.Workspace.Dir, entry); err != nil {
		return fmt.Errorf("nothing was built, since a build must be logged; make %s writable: %w", s.Workspace.Path(access.Path), err)
	}
	return nil
}

// principal returns the holder of a key by the recorded policy, which nobody can edit alone, or else by proofleaf.yaml.
func (s *Survey) principal(key signature.PublicKey) *authority.Principal {
	if l := s.Ledger(); l != nil {
		return l.Policy().Holder(key)
	}
	return s.Workspace.Rules().Holder(key)
}
