package governance

import (
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"sync"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/model"
)

func lazy(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

var (
	handle = lazy(`^(env|file|input|vars?|secrets?|vault|keychain|keyring|op|arn|k8s|kubernetes|oauth|(aws|gcp|azure)[a-z-]*):\S+$`)
	// credential matches the names of settings, parameters and options whose value is a credential.
	credential = lazy(`(?i)(token|secret|passw(or)?d|passphrase|(api|access|private|secret)[-_]?key|authorization|cookie|connection[-_]?string|^key|^sig)$`)
	reference  = lazy(`\$\{.+\}|\{\{.+\}\}|\$[A-Za-z_]\w*$|^<.+>$`)
)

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
	server.Value.Get("settings").Walk(func(v *data.Value) {
		for _, m := range v.Members {
			j.byValue(m.Key, m.Value.String(), m.Value.At)
		}
		j.inURL(v.String(), v.At)
	})
	j.inURL(server.URL, server.At("url"))
	for i, word := range server.Command {
		at := server.Value.Get("command").Items[i].At
		j.inURL(word, at)
		if name, value, ok := strings.Cut(word, "="); ok {
			j.byValue(name, value, at)
		} else if strings.HasPrefix(word, "-") && i+1 < len(server.Command) && !strings.HasPrefix(server.Command[i+1], "-") {
			j.byValue(word, server.Command[i+1], at)
		}
	}
}

func (j judge) inURL(address string, at finding.Position) {
	u, err := url.Parse(address)
	if err != nil || u.Host == "" {
		return
	}
	if password, ok := u.User.Password(); ok {
		j.byValue("password", password, at)
	}
	for name, values := range u.Query() {
		j.byValue(name, values[0], at)
	}
}

func (j judge) byValue(name, value string, at finding.Position) {
	if credential().MatchString(name) && !blank(value) && !reference().MatchString(value) && !handle().MatchString(value) && value != "true" && value != "false" {
		j.Add(finding.CredentialHandle, at, fmt.Sprintf("the value of %q is a credential, written out", name), "revoke it, take it out, and give the server credentials: {NAME: env:NAME}")
	}
}
