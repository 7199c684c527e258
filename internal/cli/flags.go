package cli

import (
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/proofleaf/proofleaf/internal/finding"
)

// A choice is a flag that takes one of a few words.
type choice struct {
	value   *string
	allowed []string
}

func choiceFlag(flags *pflag.FlagSet, name, initial, usage string, allowed ...string) *string {
	flags.Var(choice{&initial, allowed}, name, usage)
	return &initial
}

func (c choice) String() string { return *c.value }

func (c choice) Type() string { return strings.Join(c.allowed, "|") }

func (c choice) Set(word string) error {
	if !slices.Contains(c.allowed, word) {
		return usageError(finding.Suggest(word, c.allowed))
	}
	*c.value = word
	return nil
}

// An instant is a flag that takes a time with its offset.
type instant struct{ *time.Time }

func (i instant) Type() string { return "TIME" }

func (i instant) String() string {
	if i.IsZero() {
		return ""
	}
	return i.Format(time.RFC3339)
}

func (i instant) Set(text string) error {
	t, err := time.Parse(time.RFC3339, strings.ToUpper(strings.Replace(text, " ", "T", 1)))
	if err != nil {
		return usagef("write it with seconds and an offset, like 2026-03-04T09:30:00Z")
	}
	*i.Time = t.UTC().Truncate(time.Second)
	return nil
}

// need is a usage error unless each of the named options has a value.
func need(flags *pflag.FlagSet, names ...string) error {
	for _, name := range names {
		if strings.TrimSpace(flags.Lookup(name).Value.String()) == "" {
			return usagef("--%s is needed", name)
		}
	}
	return nil
}

// digestStart reads a digest, or enough of its start to tell it from others.
func digestStart(text string) (string, error) {
	digits := strings.TrimPrefix(strings.ToLower(text), "sha256:")
	if len(digits) < 12 || len(digits) > 64 || strings.Trim(digits, "0123456789abcdef") != "" {
		return "", usagef("%q is not a digest, or its first 12 or more hex digits", text)
	}
	return "sha256:" + digits, nil
}

// environmentName reads an environment's name, so that Production cannot pass for some other place than production.
func environmentName(text string) (string, error) {
	name := strings.ToLower(strings.TrimSpace(text))
	if name == "" || strings.ContainsAny(name[:1], "._-") || strings.Trim(name, "abcdefghijklmnopqrstuvwxyz0123456789._-") != "" {
		return "", usagef("%q is not an environment's name: use letters, digits, dots and hyphens", text)
	}
	return name, nil
}

// readEach replaces each word by what read makes of it.
func readEach(words []string, read func(string) (string, error)) (err error) {
	for i := 0; i < len(words) && err == nil; i++ {
		words[i], err = read(words[i])
	}
	return err
}
