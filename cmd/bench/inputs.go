//go:build unix

package main

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

func read(name string) string {
	content, err := os.ReadFile(name)
	must(err)
	return string(content)
}

func write(name, content string) {
	must(os.MkdirAll(filepath.Dir(name), 0o700))
	must(os.WriteFile(name, []byte(content), 0o600))
}

// files returns the ordinary files under dir, by slash-separated path.
func files(dir string) (names []string) {
	must(fs.WalkDir(os.DirFS(dir), ".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && d.Type().IsRegular() {
			names = append(names, name)
		}
		return err
	}))
	return names
}

func mainFiles(dir string) []string {
	return slices.DeleteFunc(files(dir), func(name string) bool { return path.Base(name) != "SKILL.md" })
}

// copySkills leaves out what lies in no skill, so that every program gets the same files.
func copySkills(from, to string) {
	for _, main := range mainFiles(from) {
		for _, name := range files(filepath.Join(from, path.Dir(main))) {
			write(filepath.Join(to, path.Dir(main), name), read(filepath.Join(from, path.Dir(main), name)))
		}
	}
}

var (
	frontmatter = regexp.MustCompile(`(?s)\A---\s*\n.*?\n---\s*\n`)
	shortcode   = regexp.MustCompile(`\{\{([<%])`)
	nameLine    = regexp.MustCompile(`(?m)^name: *"?([a-z0-9-]+)"? *$`)
)

// writeHugoSite gives Hugo its easiest job: each Markdown file as one page of a flat folder, in a bare layout,
// with no highlighting and without the frontmatter and shortcodes at which it would stop.
func writeHugoSite(skills, site string) {
	write(site+"/hugo.yaml", `baseURL: https://example.org/
disableKinds: [home, section, taxonomy, term, rss, sitemap, robotstxt, "404"]
ignoreLogs: [warning-goldmark-raw-html]
markup: {highlight: {codeFences: false}, goldmark: {extensions: {typographer: {disable: true}}}}
`)
	write(site+"/layouts/single.html", "<!doctype html><title>{{.Title}}</title>{{.Content}}")
	for i, name := range files(skills) {
		if path.Ext(name) == ".md" {
			body := shortcode.ReplaceAllString(frontmatter.ReplaceAllString(read(filepath.Join(skills, name)), ""), "{{ $1")
			write(fmt.Sprintf("%s/content/%d.md", site, i), fmt.Sprintf("---\ntitle: Page %d\n---\n%s", i, body))
		}
	}
}

// manySkills repeats the skills. Each copy has its own name, and each of its files its own bytes, so that nothing is shared.
func (b *bench) manySkills(n int) string {
	dir, mains := b.fresh(), mainFiles(b.skills)
	for i := range n {
		from := filepath.Join(b.skills, path.Dir(mains[i%len(mains)]))
		folder := fmt.Sprintf("%s-%d", filepath.Base(from), i)
		for _, name := range files(from) {
			content := fmt.Sprintf("%s\n%d\n", read(filepath.Join(from, name)), i)
			if name == "SKILL.md" {
				content = strings.Replace(content, nameLine.FindString(content), nameLine.ReplaceAllString(nameLine.FindString(content), "name: "+folder), 1)
			} else if path.Base(name) == "SKILL.md" {
				continue // it has a turn of its own
			}
			write(filepath.Join(dir, folder, name), content)
		}
	}
	return dir
}

const (
	team = `principals:
  - {id: author, role: Author, keys: %s, rights: [propose, administer]}
  - {id: reviewer, role: Reviewer, keys: %s, rights: [approve, publish]}
approvals: 1
defaults: {visibility: public, confidentiality: internal}
waivers: [{rule: bootstrap, path: ., reason: It is only timed.}]
`
	agent = `format: proofleaf/configuration/v1
name: triage
purpose: Sorts claims.
model: {id: lumen, build: lumen-0601}
instructions: [{id: role, role: system, authority: developer, text: You sort claims by rule %d.}]
trust: {untrusted_channels: [claim text]}
ownership: {owner: {role: Claims}, deployer: {role: Operations}}
`
)

// manyReleases makes a workspace with the commands that a team would use.
func (b *bench) manyReleases(n int) string {
	dir, keys := b.fresh(), b.fresh()
	must(os.Mkdir(keys, 0o700))
	keygen := func(name string) string {
		said, err := command(keys, b.binary, "keygen", filepath.Join(keys, name)).CombinedOutput()
		must(err)
		return string(regexp.MustCompile(`ssh-ed25519 \S+`).Find(said))
	}
	as := func(name string, args ...string) {
		cmd := command(keys, b.binary, append(args, "--key", filepath.Join(keys, name))...)
		cmd.Dir = dir
		measure(cmd)
	}
	write(dir+"/proofleaf.yaml", fmt.Sprintf(team, keygen("author"), keygen("reviewer")))
	write(dir+"/proofleaf.salt", strings.Repeat("5a", 32))
	as("author", "policy")
	for i := range n {
		write(dir+"/triage/configuration.yaml", fmt.Sprintf(agent, i))
		as("author", "propose", "triage")
		as("reviewer", "approve", "triage")
		as("reviewer", "release", "triage")
	}
	return dir
}
