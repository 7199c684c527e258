package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/pflag"

	"github.com/proofleaf/proofleaf/internal/disk"
	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/signature"
	"github.com/proofleaf/proofleaf/internal/workspace"
)

var _ = register(command{
	name: "keygen", group: releasing, args: "FILE", maxArgs: 1,
	summary: "Make a signing key",
	help: `Write a new Ed25519 key to FILE, and its public key to FILE.pub, both as PEM.
Neither file is ever overwritten. It prints the public key as one line, for the
principals of proofleaf.yaml.

FILE is secret: in a workspace or a git checkout, it is added to the .gitignore
beside it. Readers give FILE.pub to proofleaf verify --trust, or to cosign. An
OpenSSH Ed25519 key that you already have works just as well.`,
	setup: func(*pflag.FlagSet) action { return keygen },
})

func keygen(t *terminal, args []string) error {
	if len(args) == 0 || args[0] == "" || os.IsPathSeparator(args[0][len(args[0])-1]) {
		return usagef("name the FILE that is to hold the key")
	}
	key, err := signature.Generate()
	if err != nil {
		return err
	}
	private, public := args[0], args[0]+".pub"
	if err := os.MkdirAll(filepath.Dir(private), 0o700); err != nil {
		return err
	}
	if err := createKeyFile(private, key.PEM(), 0o600); err != nil {
		return err
	}
	if err := createKeyFile(public, key.Public().PEM(), 0o644); err != nil {
		return errors.Join(err, os.Remove(private))
	}
	if err := keepOutOfGit(t, private); err != nil {
		return errors.Join(err, os.Remove(private), os.Remove(public))
	}
	fmt.Fprintf(t.err, "Wrote %s, which is secret, and %s. For proofleaf.yaml, the public key is:\n", finding.Line(private), finding.Line(public))
	fmt.Fprintln(t.out, key.Public())
	return nil
}

// keepOutOfGit stops git add from taking up a private key. A workspace counts, since it may become a checkout later.
func keepOutOfGit(t *terminal, private string) error {
	dir, err := disk.RealPath(filepath.Dir(private))
	if err != nil || findCheckout(dir) == "" && workspace.Find(dir) == "" {
		return err
	}
	list, err := workspace.GitIgnore(private)
	if err == nil {
		fmt.Fprintf(t.err, "%s keeps the private key out of git.\n", finding.Line(list))
	}
	return err
}

func createKeyFile(name string, content []byte, mode fs.FileMode) error {
	err := disk.Create(name, content, mode)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s exists, and a key is never overwritten; choose another name", name)
	}
	return err
}
