// Package text turns a file's bytes into canonical text: UTF-8 in form NFC, with LF line ends and no byte order mark.
package text

import (
	"bytes"
	"path"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"github.com/proofleaf/proofleaf/internal/finding"
)

// Decode returns the canonical text of a file. It may return raw itself.
func Decode(file string, raw []byte) ([]byte, finding.List) {
	var found finding.List
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	if err != nil || !Is(decoded) {
		valid, message, fix := validPrefix(decoded), "this is not UTF-8 text", "save the file as UTF-8"
		if bytes.HasPrefix(decoded[len(valid):], []byte{0}) {
			message, fix = message+": it has a NUL character here", "remove the character or, if the file is UTF-16, save it as UTF-8"
		}
		found.Add(finding.Encoding, finding.Top(file).After(valid), message, fix)
		return nil, found
	}
	return canonical(decoded), nil
}

// String returns s as canonical text.
func String(s string) string {
	if strings.Contains(s, "\r") {
		return string(canonical([]byte(s)))
	}
	return norm.NFC.String(s)
}

func canonical(b []byte) []byte {
	if bytes.IndexByte(b, '\r') >= 0 {
		b = bytes.ReplaceAll(bytes.ReplaceAll(b, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	return norm.NFC.Bytes(b)
}

// Is reports whether b is UTF-8 without NUL.
func Is(b []byte) bool { return utf8.Valid(b) && bytes.IndexByte(b, 0) < 0 }

func validPrefix(b []byte) []byte {
	for i := 0; i < len(b); {
		r, size := utf8.DecodeRune(b[i:])
		if r == 0 || r == utf8.RuneError && size == 1 {
			return b[:i]
		}
		i += size
	}
	return b
}

// IsMarkdown reports whether a file's name marks it as Markdown.
func IsMarkdown(name string) bool {
	switch strings.ToLower(path.Ext(name)) {
	case ".md", ".markdown", ".mdx", ".mdc":
		return true
	}
	return false
}
