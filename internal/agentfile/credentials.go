package agentfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/lazy"
	"github.com/proofleaf/proofleaf/internal/secret"
)

const (
	referenceSyntax = `\$\{\{[^}]*\}\}|\$\{[^}]*\}|\{env:\w+\}|\$[A-Z_][A-Z0-9_]*\b|%[A-Z_]{3}[A-Z0-9_]*%|\bCOPILOT_MCP_\w+|\b(?:op|vault)://[^\s"]+`
	schemeSyntax    = `(?i:(?:bearer|basic|token|apikey|bot) +)`
	valueSyntax     = schemeSyntax + `?(?:` + referenceSyntax + `|<[^>]*>|[^\s"'&;,@])+`
)

var (
	reference  = lazy.Regexp(referenceSyntax)
	authScheme = lazy.Regexp(`^` + schemeSyntax)
	valueStart = lazy.Regexp(`^` + valueSyntax)
	nameWord   = lazy.Regexp(`[A-Z]+[a-z0-9]*|[a-z0-9]+`)
	// A slot is where text names a value: a URL's password, NAME=, a header, a JSON key or a flag. References match
	// first, so that the colon within one is no slot.
	slot = lazy.Regexp(referenceSyntax + `|://[^\s/:@]*:([^\s/]+)@|([\w-]+)(?:=["']?|"\s*:\s*"|: +)|(?i:(authorization|x-[\w-]+):)|--([\w-]+) +`)
)

// A scrubber replaces references to credentials with a mark, so that the digest does not depend on where they are kept.
type scrubber struct {
	handles *data.Value
	found   *finding.List
}

// handles takes the credentials out of settings, in place, and returns a handle for each.
func (im *importer) handles(settings ...*data.Value) *data.Value {
	s := scrubber{data.NewMap(im.top), &im.found}
	for _, v := range settings {
		if v != nil {
			s.walk("", v)
		}
	}
	return s.handles
}

func (s scrubber) walk(name string, v *data.Value) {
	for _, m := range v.Members {
		if m.Key == "value" { // of a {name, value} pair
			s.walk(cmp.Or(v.Get("name").String(), name), m.Value)
		} else {
			s.walk(m.Key, m.Value)
		}
	}
	flag := ""
	for _, item := range v.Items {
		written := item.Text
		s.walk(flag, item)
		if flag = ""; strings.HasPrefix(written, "-") && !strings.ContainsAny(written, "= ") {
			flag = written
		}
	}
	switch {
	case !v.Scalar():
	case isCredential(name, v.Text):
		v.Text = s.credential(name, v.Text, v.At)
	default:
		v.Text = s.text(name, v.Text, v.At)
	}
}

// text finds credentials within a URL, an argument or a command line.
func (s scrubber) text(outer, text string, at finding.Position) string {
	var out strings.Builder
	for m := slot().FindStringSubmatchIndex(text); m != nil; m = slot().FindStringSubmatchIndex(text) {
		name, from, to := slotAt(text, m)
		switch value := text[from:to]; {
		case name == "" && isCredential(handle(value), value), name == "" && strings.HasPrefix(handle(value), "secrets:"):
			out.WriteString(text[:from] + s.credential(cmp.Or(outer, "argument"), value, at))
		case isCredential(name, value):
			out.WriteString(text[:from] + s.credential(name, value, at))
		default:
			to = m[1]
			out.WriteString(text[:to])
		}
		text = text[to:]
	}
	return out.String() + text
}

// slotAt returns the name and the value's bounds for a match of slot. A bare reference has no name.
func slotAt(text string, m []int) (name string, from, to int) {
	if m[2] >= 0 {
		return "password", m[2], m[3]
	}
	for i := 4; i < len(m); i += 2 {
		if m[i] >= 0 {
			return text[m[i]:m[i+1]], m[1], m[1] + len(valueStart().FindString(text[m[1]:]))
		}
	}
	return "", m[0], m[1]
}

// credential returns the value of a credential without its references, and reports any of it that is literal.
func (s scrubber) credential(name, value string, at finding.Position) string {
	name = strings.TrimLeft(name, "-")
	literal := reference().ReplaceAllStringFunc(authScheme().ReplaceAllString(value, ""), fallback)
	if reference().MatchString(value) {
		literal = strings.Trim(literal, ":;=. ")
	}
	if !secret.StandsIn(literal) {
		s.found.Add(finding.CredentialHandle, at, fmt.Sprintf("%q holds a credential itself, not a reference to one", name),
			"revoke it, and refer to the new one by a variable, such as ${NAME} or ${env:NAME}, with no default")
	}
	return reference().ReplaceAllStringFunc(value, func(ref string) string {
		key := name
		for n := 2; s.handles.Get(key) != nil; n++ {
			key = fmt.Sprintf("%s-%d", name, n)
		}
		s.handles.Set(key, data.NewString(handle(ref), at))
		if fallback(ref) != "" {
			return "${credential:-" + fallback(ref) + "}"
		}
		return "${credential}"
	})
}

// parts splits a reference into the store that it names, the name within it, and the value to use without one.
func parts(ref string) (store, name, fallback string) {
	if store, name, ok := strings.Cut(ref, "://"); ok && !strings.ContainsAny(store, "${") {
		return store, name, ""
	}
	ref = strings.Trim(ref, "${}% ")
	if i := strings.IndexAny(ref, ":."); i > 0 && ref[:i] == strings.ToLower(ref[:i]) && !strings.HasPrefix(ref[i:], ":-") {
		store, ref = strings.Replace(ref[:i], "user_config", "input", 1), ref[i+1:]
	}
	name, fallback, _ = strings.Cut(ref, ":")
	return cmp.Or(store, "env"), name, strings.TrimPrefix(fallback, "-")
}

func handle(ref string) string {
	store, name, _ := parts(ref)
	return store + ":" + name
}

func fallback(ref string) string {
	_, _, value := parts(ref)
	return value
}

// isCredential reports whether a value is a credential by its name. TOKEN_URL, --no-auth and USE_AUTH=true are not.
func isCredential(name, value string) bool {
	words := strings.Fields(strings.ToLower(strings.Join(nameWord().FindAllString(name, -1), " ")))
	if len(words) == 0 || isSetting(name, value) || among(words[:1], "no use enable disable skip require allow max") {
		return false
	}
	last := words[len(words)-1:]
	switch {
	case among(last, "url uri file path dir mode type name id endpoint header ttl limit env var method scope scopes provider host port count expiry stdin helper store"):
		return false
	case among(last, "credentials credential key") && strings.ContainsAny(value[:1], "/.~") && strings.Contains(value[1:], "."):
		return false
	case among(words, "token secret password passwd passphrase apikey apitoken authtoken accesstoken pgpassword authorization cookie credential credentials"):
		return true
	case among(words, "key") && !among(words, "public"):
		return among(words, "api access private license subscription auth master admin") || len(value) >= 16 || reference().MatchString(value)
	}
	return among(last, "auth pat pass bearer sig jwt") || len(words) > 1 && among(last, "pwd")
}

func isSetting(name, value string) bool {
	return strings.HasPrefix(name, "-") && strings.HasPrefix(value, "-") ||
		slices.Contains([]string{"", "true", "false", "yes", "no", "on", "off", "0", "1", "oauth", "oauth2", "basic", "bearer"}, strings.ToLower(value))
}

func among(words []string, list string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(" "+list+" ", " "+word+" ") })
}
