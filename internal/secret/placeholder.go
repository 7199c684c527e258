package secret

import (
	"encoding/base64"
	"math"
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
	return r.ID != genericKey && r.ID != curlHeader || switches(window) >= minSwitches
}

func (r *rule) looksReal(secret, match string) bool {
	switch r.ID {
	case privateKey:
		return holdsKeyBody(secret)
	case urlPassword:
		return realPassword(secret, match[strings.LastIndexByte(match, '@')+1:])
	case curlUser:
		user, password, _ := strings.Cut(strings.Trim(secret, `"'`), ":")
		return realPassword(password, "") || password == "" && realPassword(user, "")
	case kubernetes:
		_, value, _ := strings.Cut(secret, ":")
		return realEncoded(strings.Trim(value, " \t\r\n|>-\"'"))
	case curlHeader, authorization:
		return switches(secret) >= minSwitches && realEncoded(secret)
	case genericKey:
		return switches(secret) >= minSwitches && !placeholder(secret)
	}
	if containsAny(strings.ToLower(secret), r.Keywords) {
		return !placeholder(secret) // the vendor's prefix marks it as a key
	}
	return !placeholder(secret) && !plainWords(secret)
}

// placeholder reports whether s is a value from documentation, is cut short, or has filler and no key material beside it.
func placeholder(s string) bool {
	if strings.Contains(s, "EXAMPLE") || strings.HasSuffix(s, "...") || sampleJWT(s) {
		return true
	}
	pieces := splitAtFiller(s)
	return len(pieces) > 1 && !slices.ContainsFunc(pieces, keyMaterial)
}

// fillerWords are what writers put where a secret goes. None is short enough to be likely in a random key.
var fillerWords = []string{
	"example", "sample", "placeholder", "your", "change", "replace", "insert", "redacted", "dummy", "fake",
	"_here", "-here", "xxxx", "***", "...", "…", "abc123", "a1b2c3", "deadbeef",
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

// keyMaterial reports whether s has a part long and random enough to be a key by itself.
func keyMaterial(s string) bool {
	const minLength = 20
	for i := 0; i+minLength <= len(s); i++ {
		if part := s[i : i+minLength]; switches(part) >= minLength/3 && entropy(part) > 3 {
			return true
		}
	}
	return false
}

// sampleJWT recognises the token that JWT libraries print in their manuals by its made-up subject.
func sampleJWT(s string) bool {
	parts := strings.Split(s, ".")
	if len(parts) < 2 {
		return false
	}
	claims, _ := base64.RawURLEncoding.DecodeString(parts[1]) // a token that is cut short still shows its start
	return strings.Contains(string(claims), `"sub":"1234567890"`)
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
	plain, err := base64.StdEncoding.DecodeString(s)
	if err != nil || slices.ContainsFunc(plain, func(b byte) bool { return b != '\n' && (b < ' ' || b > '~') }) {
		return (scrambled(s) || keyMaterial(s)) && !placeholder(s)
	}
	text := strings.TrimSpace(string(plain))
	return realPassword(text[strings.LastIndexByte(text, ':')+1:], "")
}

// passwordWords name a password instead of being one.
var passwordWords = []string{"pass", "pwd", "secret", "token", "test", "demo"}

// realPassword accepts a random password anywhere, and one that a person might choose only for a real host.
func realPassword(password, host string) bool {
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
	return scrambled(password) || realHost(host) && !plainWords(password)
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

// plainWords reports whether s could be a word or an identifier: it has no digit, and few changes of case.
func plainWords(s string) bool {
	return !strings.ContainsAny(s, "0123456789") && !scrambled(s)
}

// scrambled reports whether s switches as often as random text does. Random keys switch at four places in ten,
// identifiers at one or two.
func scrambled(s string) bool {
	n := switches(s)
	return n >= minSwitches && 4*n >= len(s)
}

// switches counts the places where a letter meets a digit, or a capital follows a small letter.
func switches[T string | []byte](s T) int {
	n := 0
	for i := 1; i < len(s); i++ {
		a, b := s[i-1], s[i]
		if isDigit(a) && isLetter(b) || isLetter(a) && isDigit(b) || isLower(a) && isUpper(b) {
			n++
		}
	}
	return n
}

// entropy is the Shannon entropy of s in bits per byte.
func entropy(s string) float64 {
	var counts [256]int
	for i := range len(s) {
		counts[s[i]]++
	}
	bits := 0.0
	for _, n := range counts {
		if n > 0 {
			p := float64(n) / float64(len(s))
			bits -= p * math.Log2(p)
		}
	}
	return bits
}
