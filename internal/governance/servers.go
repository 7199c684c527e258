package governance

import (
	"fmt"
	"strings"

	"github.com/proofleaf/proofleaf/internal/agentfile"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/lazy"
	"github.com/proofleaf/proofleaf/internal/model"
)

// handle knows the stores by name, or user:password would pass for one.
var handle = lazy.Regexp(`^(env|file|input|config|command|vars?|secrets?|vault|keychain|keyring|op|arn|k8s|kubernetes|oauth|(aws|gcp|azure)[a-z-]*):\S+$`)

func (j judge) servers() {
	for _, server := range j.Servers {
		j.credentials(server)
		for _, scope := range server.Scopes {
			switch {
			case strings.Contains(scope.Name, "*"):
				j.Add(finding.UnjustifiedScope, scope.At(), fmt.Sprintf("the scope %q is a wildcard", scope.Name), "list the scopes that the agent needs, one by one")
			case blank(scope.Justification):
				j.Add(finding.UnjustifiedScope, scope.At(), fmt.Sprintf("the scope %q has no justification", scope.Name), "add justification: the capability that needs it, or drop the scope")
			}
		}
	}
}

// credentials never quotes a value, which may be the secret.
func (j judge) credentials(server model.Server) {
	for _, m := range server.Value.Get("credentials").Entries() {
		if !handle().MatchString(m.Value.Text) {
			j.Add(finding.CredentialHandle, m.Value.At, fmt.Sprintf("the credential %q is not a handle", m.Key), "write where it is kept, such as env:NAME, vault:path, file:path or secret:name")
		}
	}
	for _, key := range []string{"url", "command", "settings"} {
		j.Join(agentfile.LiteralCredentials(server.Value.Get(key)))
	}
}
