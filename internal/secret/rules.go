package secret

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/pelletier/go-toml/v2"
	"github.com/zricethezav/gitleaks/v8/config"
)

// Rules that get treatment of their own.
const (
	genericKey    = "generic-api-key"
	privateKey    = "private-key"
	curlHeader    = "curl-auth-header"
	curlUser      = "curl-auth-user"
	kubernetes    = "kubernetes-secret-yaml"
	urlPassword   = "url-password"
	authorization = "authorization-header"
	namedSecret   = "named-secret"
	keyBody       = "private-key-body"
)

// ownRules cover what agent configurations often hold and gitleaks does not look for.
func ownRules() []*rule {
	return []*rule{{
		ID:          urlPassword,
		Description: "Found a password in a URL or connection string.",
		Regex:       `://[^\s:/@"'\x60]*:([^\s/@"'\x60]{6,})@[\w.-]*`,
		Keywords:    []string{"://"},
	}, {
		ID:          authorization,
		Description: "Found a credential in an Authorization header.",
		Regex:       `(?i)authorization["']?[ \t]*[:=,][ \t]*["'\x60]?(?:bearer|basic|token)[ \t]+([\w.~+/-]{16,}=*)`,
		Keywords:    []string{"authorization"},
	}, {
		// The generic gitleaks rule misses values with punctuation, in query strings, and under some names.
		ID:          namedSecret,
		Description: "Found a random value given as a password or key.",
		Regex: `(?i)(?:api[_-]?key|(?:access|secret)_key|token|secret|password|pwd)["']?[ \t]*[:=][ \t]*["']?` +
			`([^\s"'\x60\\;&,<>(){}\[\][:^ascii:]]{10,})`,
		Keywords: []string{"apikey", "api_key", "api-key", "access_key", "token", "secret", "password", "pwd"},
	}, {
		// The gitleaks rule needs an END line, and a placeholder key just above can swallow the BEGIN line.
		ID:          keyBody,
		Description: "Found the start of a private key.",
		Regex:       `PRIVATE KEY-----(?:\s|\\[nr])+([A-Za-z0-9+/]{64,})(?:[^.A-Za-z0-9+/]|$)`,
		Keywords:    []string{"private key-----"},
	}}
}

// rule is one entry of a gitleaks configuration. Nothing in it is compiled until a file needs it.
type rule struct {
	ID, Description string
	Regex, Path     string
	SecretGroup     int
	Entropy         float64
	Keywords        []string
	Allowlists      []*allowlist

	regexp, path func() *regexp.Regexp
	automaton    func() *automaton
}

type ruleSet struct {
	rules    []*rule // fallbacks last
	byName   []*rule // rules that look only at a file's name
	keywords *keywordIndex
}

var loadRules = sync.OnceValue(func() *ruleSet {
	var file struct {
		Allowlist *allowlist
		Rules     []*rule
	}
	if err := toml.Unmarshal([]byte(config.DefaultConfig), &file); err != nil {
		panic("secret: the embedded rule set does not parse: " + err.Error())
	}
	set := &ruleSet{keywords: new(keywordIndex)}
	var fallbacks []*rule
	for _, r := range append(file.Rules, ownRules()...) {
		r.prepare(file.Allowlist)
		switch {
		case r.Regex == "":
			set.byName = append(set.byName, r)
		case isFallback(r.ID):
			fallbacks = append(fallbacks, r)
		default:
			set.rules = append(set.rules, r)
		}
	}
	set.rules = append(set.rules, fallbacks...)
	for i, r := range set.rules {
		for _, word := range r.Keywords {
			set.keywords.add(word, i)
		}
	}
	return set
})

func (r *rule) prepare(global *allowlist) {
	for i, word := range r.Keywords {
		r.Keywords[i] = strings.ToLower(word)
	}
	r.Allowlists = append(r.Allowlists, global)
	r.regexp, r.path = lazyRegexp(r.Regex), lazyRegexp(r.Path)
	r.automaton = sync.OnceValue(func() *automaton { return newAutomaton(r.Regex, r.Keywords) })
}

func lazyRegexp(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

// isFallback reports whether a rule matches secrets that a more telling rule may match too.
func isFallback(id string) bool {
	return slices.Contains([]string{genericKey, curlHeader, curlUser, urlPassword, authorization, namedSecret, keyBody}, id)
}

// secretIn picks the secret from a match's groups: the rule's own choice, else the first that is not empty, else all.
func (r *rule) secretIn(m []int) span {
	// The groups of these two hold a few characters of the secret, too few to judge it by.
	whole := r.ID == "microsoft-teams-webhook" || r.ID == "jwt-base64"
	for g := max(r.SecretGroup, 1); !whole && 2*g < len(m); g++ {
		if m[2*g] < m[2*g+1] {
			return span{m[2*g], m[2*g+1]}
		}
	}
	return span{m[0], m[1]}
}

// allowlist names values that a rule's authors know to be harmless.
type allowlist struct {
	RegexTarget string
	Regexes     []string
	StopWords   []string

	once     sync.Once
	compiled []*regexp.Regexp
}

// allows looks only at the match. The rule set's exemptions by path and by the rest of the line are left unread,
// since they would let a real token through for where it stands.
func (a *allowlist) allows(secret, match string) bool {
	target := secret
	switch a.RegexTarget {
	case "line":
		return false
	case "match":
		target = match
	}
	a.once.Do(func() {
		for _, expr := range a.Regexes {
			a.compiled = append(a.compiled, regexp.MustCompile(expr))
		}
	})
	// Stop words as short as three letters turn up by chance in real keys.
	if !scrambled(secret) && containsAny(strings.ToLower(secret), a.StopWords) {
		return true
	}
	return slices.ContainsFunc(a.compiled, func(re *regexp.Regexp) bool { return re.MatchString(target) })
}

func containsAny(s string, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(s, word) })
}
