package pack

import (
	"errors"
	"fmt"
	"strings"

	"filippo.io/age"

	"github.com/proofleaf/proofleaf/internal/disk"
)

// A Recipient is a public key that opens a pack.
type Recipient struct {
	age.Recipient
	Text string
}

// PostQuantum reports whether what is encrypted to the key would withstand a quantum computer.
func (r Recipient) PostQuantum() bool {
	_, hybrid := r.Recipient.(*age.HybridRecipient)
	return hybrid
}

// ReadRecipients takes an age public key, or the name of a file with one on each line.
// No error repeats what it was given, which may be a private key.
func ReadRecipients(given string) ([]Recipient, error) {
	given = strings.TrimSpace(given)
	raw, err := disk.Read(given, disk.MaxSmall)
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
	//nolint:staticcheck // the key is the recipient's to choose, and many have only an X25519 one
	if all, err := age.ParseRecipients(strings.NewReader(text)); err == nil && len(all) == 1 {
		return Recipient{all[0], text}, nil
	}
	return Recipient{}, errors.New("this is neither a whole age public key, as age-keygen -pq makes, nor a readable file of them")
}
