package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func (f folder) wantIn(text string, parts ...string) {
	f.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			f.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

// newRepository returns a checkout in which proofleaf init has been run.
func newRepository(t *testing.T, options ...string) folder {
	requirePrograms(t, "bash", "git")
	f := newFolder(t)
	f.git("init", "-qb", "main")
	f.write("skills/alpha/SKILL.md", skillWith("alpha", "First."))
	f.run("proofleaf", append([]string{"init"}, options...)...)
	f.commit()
	return f
}

func TestActionlintPassesTheRecipes(t *testing.T) {
	requirePrograms(t, "actionlint", "git")
	f, source := newFolder(t), project(t)
	f.git("init", "-q")
	// As a local action, ours has its own file, inputs and outputs checked too.
	f.write("action.yml", source.read("action.yml"))
	for _, name := range []string{"pages.yml", "pull-request.yml", "release.yml"} {
		recipe := source.read("docs/recipes/" + name)
		f.write(".github/workflows/"+name, recipe)
		f.write(".github/workflows/local-"+name, strings.ReplaceAll(recipe, "your-org/proofleaf@main", "./"))
	}
	f.run("actionlint")
}

func TestPagesRecipe(t *testing.T) {
	r := newRunner(newRepository(t, "--catalogue"))
	r.install = !testing.Short()
	r.job("pages.yml", "publish", vars{"steps.pages.outputs.base_url": "https://pages.example/skills"}).passed()
	upload := r.inputsOf["actions/upload-pages-artifact"]
	r.wantIn(r.read(upload["path"]+"/.well-known/agent-skills/index.json"), `"alpha"`)
	r.wantIn(r.read(upload["path"]+"/sitemap.xml"), "https://pages.example/skills/skills/alpha.html")
	if upload["include-hidden-files"] != "true" {
		t.Error("the upload would lose .well-known")
	}
}

func TestPullRequestRecipe(t *testing.T) {
	f := newRepository(t, "--catalogue")
	f.write("skills/beta/SKILL.md", skillWith("beta", "See [this](gone.md)."))
	f.commit()
	r := newRunner(f)
	r.temp.write("bin/gh", "#!/bin/sh\necho \"posted to $3:\"; cat \"$5\"\n")
	r.must(os.Chmod(r.temp.path("bin/gh"), 0o755))
	r.temp.write("path", r.temp.path("bin")+"\n")
	r.job("pull-request.yml", "review", vars{"github.event.number": "7"}).passed()
	r.wantIn(r.log, "::warning file=skills/beta/SKILL.md,line=5,", "posted to 7:\n## Proofleaf", "- **new** skill `beta`")
	r.wantIn(r.temp.read("summary"), "- **new** skill `beta`")
}

func TestActionTakesAnyFolderName(t *testing.T) {
	const name = `-our "$skills"`
	f := newRepository(t)
	f.git("rm", "-rq", ".")
	f.write(name+"/proofleaf.yaml", catalogueSettings)
	f.write(name+"/beta/SKILL.md", skillWith("beta", "See [this](gone.md)."))
	f.commit()
	r := newRunner(f)
	r.action(vars{"workspace": name, "compare-with": "HEAD^1", "audiences": "public, auditor", "out": "our site"})
	r.passed().wantIn(r.temp.read("summary")+r.read("our site/auditor/index.html"), "**new** skill `beta`", "skills/beta.html")

	outputs := r.action(vars{"workspace": name, "strict": "true", "audiences": "owner"})
	if _, err := os.Stat(f.path("site")); !r.failed || err == nil {
		t.Errorf("a failed check must fail the job before it builds:\n%s", r.log)
	}
	r.wantIn(folder{t, filepath.Dir(outputs["sarif"])}.read("findings.sarif"), `"uri": "-our%20%22$skills%22/beta/SKILL.md"`)
}

func TestReleaseRecipe(t *testing.T) {
	origin, keys, f := newFolder(t), newFolder(t), newRepository(t)
	settings := "defaults: {visibility: public, confidentiality: internal}\napprovals: 2\nprincipals:\n"
	for id, rights := range (vars{"author": "propose, administer", "first": "approve", "second": "approve", "ci": "publish"}) {
		public, err := keys.command("proofleaf", "keygen", id).Output()
		f.must(err)
		settings += fmt.Sprintf("  - {id: %s, keys: [%q], rights: [%s]}\n", id, strings.TrimSpace(string(public)), rights)
	}
	f.write("proofleaf.yaml", settings)
	origin.git("init", "-q", "--bare", "-b", "main")
	f.git("remote", "add", "origin", origin.dir)
	push := func(id string, args ...string) {
		f.run("proofleaf", append(args, "--key", keys.path(id))...)
		f.commit()
		f.git("push", "-q", "origin", "main")
	}
	run := func() *runner {
		checkout := newFolder(t)
		checkout.git("clone", "-q", origin.dir, ".")
		defer f.git("pull", "-q", "origin", "main")
		return newRunner(checkout).job("release.yml", "release", vars{"secrets.PROOFLEAF_KEY": keys.read("ci")})
	}
	push("author", "policy")
	push("author", "propose", "--changed", "-m", "A first skill")
	push("first", "approve", "--changed")
	if r := run(); !r.failed || r.inputsOf["actions/upload-pages-artifact"] != nil {
		t.Fatalf("one approval must not publish:\n%s", r.log)
	}
	push("second", "approve", "--changed")
	r := run().passed()
	f.wantIn(r.run("proofleaf", "verify", "site/public", "--trust", keys.path("ci.pub")), "1.0.0")
	f.wantIn(origin.git("log", "-1", "--format=%an", "--name-only"), "github-actions[bot]", "ledger/")

	released := origin.git("rev-parse", "main")
	if run().passed(); origin.git("rev-parse", "main") != released {
		t.Error("a run with nothing to release made a commit")
	}

	f.write("skills/alpha/SKILL.md", skillWith("alpha", "Second."))
	f.write("proofleaf.yaml", strings.Replace(settings, "internal", "public", 1))
	f.wantIn(f.run("proofleaf", "diff", "--format", "markdown"), "since the last release", "-First.\n    +Second.",
		"`public`**: 0 new, 1 changed.\n\n- skill `alpha`\n  - **texts and files** `files[SKILL.md]`",
		"`auditor`**: 0 new, 1 changed.\n\n- skill `alpha`\n  - new content in `files[SKILL.md]`", "**widens**: `default confidentiality: public`")
}
