package pack

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"filippo.io/age"
	"filippo.io/age/agessh"
)

// A Recipient is a public key that opens a pack.
type Recipient struct {
	age.Recipient
	Text string
}

// ReadRecipients takes an age or SSH public key, or the name of a file with one on each line.
// No error repeats what it was given, which may be a private key.
func ReadRecipients(given string) ([]Recipient, error) {
	given = strings.TrimSpace(given)
	raw, err := os.ReadFile(given)
	if err != nil {
		r, err := parseRecipient(given)
		return []Recipient{r}, err
	}
	var all []Recipient
	for i, line := range strings.Split(strings.TrimPrefix(string(raw), "\ufeff"), "\n") {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			r, err := parseRecipient(line)
			if err != nil {
				return nil, fmt.Errorf("%s:%d: %w", given, i+1, err)
			}
			all = append(all, r)
		}
	}
	if all == nil {
		return nil, fmt.Errorf("%s holds no public key", given)
	}
	return all, nil
}

func parseRecipient(text string) (Recipient, error) {
	if strings.Contains(text, "SECRET-KEY") || strings.Contains(text, "PRIVATE KEY") {
		return Recipient{}, errors.New("this is a private key; give the recipient's public one, which age-keygen -y prints")
	}
	if r, err := agessh.ParseRecipient(text); err == nil {
		return Recipient{r, strings.Join(strings.Fields(text)[:2], " ")}, nil
	}
	if all, err := age.ParseRecipients(strings.NewReader(text)); err == nil && len(all) == 1 {
		return Recipient{all[0], text}, nil
	}
	return Recipient{}, errors.New("this is neither a whole public key (age1…, ssh-ed25519 … or ssh-rsa …) nor a readable file of them")
}
