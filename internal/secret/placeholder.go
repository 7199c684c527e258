package secret

import (
	"bytes"
	"encoding/base64"
	"slices"
	"strings"
)

// isSecret judges a match: it is a secret unless it is too regular, a placeholder or known to be harmless.
func (r *rule) isSecret(secret, match string) bool {
	if r.Entropy > 0 && entropy(secret) <= r.Entropy || !r.looksReal(secret, match) {
		return false
	}
	return !slices.ContainsFunc(r.Allowlists, func(a *allowlist) bool { return a.allows(secret, match) })
}

// minSwitches is the least that a value must change between letters, digits and case to pass for a key when
// only its name says that it is one.
const minSwitches = 3

// mayHoldSecret spares the costliest rules the windows in which looksReal would reject any match: a text has at
// least as many switches as any part of it.
func (r *rule) mayHoldSecret(window []byte) bool {
	return !r.needsSwitches() || switches(window) >= minSwitches
}

func (r *rule) needsSwitches() bool {
	return r.ID == genericKey || r.ID == curlHeader || r.ID == authorization || r.ID == namedSecret
}

func (r *rule) looksReal(secret, match string) bool {
	if r.needsSwitches() && switches(secret) < minSwitches {
		return false
	}
	switch r.ID {
	case privateKey:
		return holdsKeyBody(secret)
	case urlPassword:
		return realPassword(secret, realHost(match[strings.LastIndexByte(match, '@')+1:]))
	case curlUser:
		user, password, _ := strings.Cut(strings.Trim(secret, `"'`), ":")
		return realPassword(password, false) || keyMaterial(user) && !placeholder(user)
	case kubernetes:
		_, value, _ := strings.Cut(secret, ":")
		return realEncoded(strings.Trim(value, " \t\r\n|>-\"'"))
	case curlHeader, authorization:
		return realEncoded(secret)
	case genericKey:
		if text, ok := decodeText(secret); ok {
			return realLogin(text)
		}
		return !placeholder(secret)
	case namedSecret:
		return realPassword(secret, false) && realEncoded(secret)
	}
	if containsAny(strings.ToLower(secret), r.Keywords) {
		return !placeholder(secret) // the vendor's prefix marks it as a key
	}
	return !placeholder(secret) && !plainWords(secret)
}

// telegramSample starts the token that the Bot API's manual shows.
const telegramSample = "123456:ABC-DEF1234"

// placeholder reports whether s is a value from documentation, is cut short, or has filler and no key material beside it.
func placeholder(s string) bool {
	if strings.Contains(s, "EXAMPLE") || strings.Contains(s, telegramSample) || strings.HasSuffix(s, "...") || sampleJWT(s) {
		return true
	}
	pieces := splitAtFiller(s)
	return len(pieces) > 1 && !slices.ContainsFunc(pieces, keyMaterial)
}

// fillerWords are what writers put where a secret goes. None is short enough to be likely in a random key.
var fillerWords = []string{
	"example", "sample", "placeholder", "your", "change", "replace", "insert", "redacted", "dummy", "fake",
	"_here", "-here", "xxxx", "***", "...", "…", "abc123", "a1b2c3", "deadbeef", "s3cr3t",
}

// splitAtFiller returns the pieces of s around filler words, repeats and counting.
func splitAtFiller(s string) []string {
	var pieces []string
	text, start := []byte(s), 0
	for i := 0; i < len(text); {
		n := fillerLength(text[i:])
		if n > 0 {
			pieces, start = append(pieces, s[start:i]), i+n
		}
		i += max(n, 1)
	}
	return append(pieces, s[start:])
}

func fillerLength(text []byte) int {
	const minRun = 6
	if n := alternation(text); n >= 2*minRun {
		return n
	}
	for _, word := range fillerWords {
		if hasPrefixFold(text, word) {
			return len(word)
		}
	}
	for step := range byte(2) { // 000000, then 123456
		n := 1
		for n < len(text) && lower(text[n]) == lower(text[n-1])+step {
			n++
		}
		if n >= minRun {
			return n
		}
	}
	return 0
}

// alternation returns the length of the counting in letters and digits by turns, as in A1b2C3, that text starts with.
func alternation(text []byte) int {
	n := 0
	for n+1 < len(text) && isLetter(text[n]) && isDigit(text[n+1]) && (n == 0 || lower(text[n]) == lower(text[n-2])+1) {
		n += 2
	}
	return n
}

// keyMaterial reports whether s has a part long and random enough to be a key by itself.
func keyMaterial(s string) bool {
	const minLength = 20
	for i := 0; i+minLength <= len(s); i++ {
		if part := s[i : i+minLength]; switches(part) >= minLength/5 && entropy(part) > 3 {
			return true
		}
	}
	return false
}

// sampleJWT recognises a JSON Web Token that has no signature, or the made-up subject that libraries' manuals use.
func sampleJWT(s string) bool {
	const minSignature = 20
	header, rest, _ := strings.Cut(s, ".")
	claims, signature, _ := strings.Cut(rest, ".")
	return decodedHas(header, `"alg"`) && (len(signature) < minSignature || decodedHas(claims, `"sub":"1234567890"`))
}

func decodedHas(part, text string) bool {
	plain, _ := base64.RawURLEncoding.DecodeString(part) // a part that is cut short still shows its start
	return strings.Contains(string(plain), text)
}

var (
	mediaLink = lazyRegexp(`\?alt=media\\?&(?:amp;|#x26;)?token=$`)
	uuid      = lazyRegexp(`^[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}$`)
)

var identifierName = lazyRegexp(`(?:^|[^A-Za-z])(?i:(?:file|experiment|idempotency|cache|partition|row|object)[ _-]?key)[^A-Za-z0-9\n]{1,8}$`)

// identifier recognises a short key that names a thing and opens nothing, such as a Figma file's.
func identifier(before []byte, value string) bool {
	const maxLength, reach = 36, 32
	return len(value) <= maxLength && identifierName().Match(before[max(len(before)-reach, 0):])
}

// public recognises values that are made to be handed out: publishable keys, the fingerprint in a .NET assembly
// name, and the token in the address of a picture in Firebase Storage, where GitBook keeps them.
func public(before []byte, value string) bool {
	const reach = 32
	return strings.HasPrefix(value, "pk_live_") || strings.HasPrefix(value, "pk_test_") ||
		bytes.HasSuffix(before, []byte("PublicKeyToken=")) ||
		uuid().MatchString(value) && mediaLink().Match(before[max(len(before)-reach, 0):])
}

// holdsKeyBody reports whether a PEM block has as much base64 as the smallest real key.
func holdsKeyBody(block string) bool {
	const smallestKey = 64
	total := 0
	for _, line := range strings.FieldsFunc(block, func(r rune) bool { return !isBase64(r) }) {
		if keyMaterial(line) {
			total += len(line)
		}
	}
	return total >= smallestKey
}

func isBase64(r rune) bool {
	return r < nonASCII && (isLetter(byte(r)) || isDigit(byte(r)) || r == '+' || r == '/' || r == '=')
}

// realEncoded judges a value that may be a key, or the base64 of a password with or without a user name.
func realEncoded(s string) bool {
	if text, ok := decodeText(s); ok {
		return realLogin(text)
	}
	return (scrambled(s) || keyMaterial(s)) && !placeholder(s)
}

// decodeText returns the line of ASCII text that s is the base64 of.
func decodeText(s string) (text string, ok bool) {
	plain, err := base64.StdEncoding.DecodeString(s)
	text = strings.TrimSpace(string(plain))
	return text, err == nil && !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' })
}

// realLogin judges a password, or a user and a password. Some services take their key as the user.
func realLogin(text string) bool {
	return realPassword(text[strings.LastIndexByte(text, ':')+1:], true) || keyMaterial(text) && !placeholder(text)
}

// passwordWords name a password instead of being one.
var passwordWords = []string{"pass", "p@ss", "pwd", "secret", "token", "test", "demo", "admin"}

// realPassword accepts a random password anywhere, and one that a person might choose only where it seems in use.
func realPassword(password string, inUse bool) bool {
	const minLength = 8
	if len(password) < minLength || variable(password) || placeholder(password) {
		return false
	}
	if keyMaterial(password) {
		return true
	}
	if containsAny(strings.ToLower(password), passwordWords) {
		return false
	}
	return scrambled(password) || inUse && !plainWords(password)
}

var variableSyntax = lazyRegexp(`^\$[A-Za-z_]+\d*$|^\$[A-Z_\d]+$|^%\w+%$|\$[{(]|\{\{|^#?\{.*\}$|^<.*>$|^\[.*\]$|^%\(`)

// variable reports whether s is a reference in a shell or template language.
func variable(s string) bool { return variableSyntax().MatchString(s) }

// realHost rules out local hosts and the names that RFC 2606 keeps for examples.
func realHost(host string) bool {
	labels := strings.Split(strings.ToLower(host), ".")
	if len(labels) < 2 || host == "127.0.0.1" || placeholder(host) {
		return false
	}
	return !slices.Contains([]string{"test", "invalid", "localhost"}, labels[len(labels)-1])
}
