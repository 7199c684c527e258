package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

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
		f.write(".github/workflows/local-"+name, strings.ReplaceAll(recipe, "your-org/proofleaf@COMMIT", "./"))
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

// A releaseFlow is a team's checkout, with the repository that release.yml runs on.
type releaseFlow struct {
	folder
	origin, keys folder
}

func newReleaseFlow(t *testing.T) releaseFlow {
	f := releaseFlow{newRepository(t), newFolder(t), newFolder(t)}
	settings := "defaults: {visibility: public, confidentiality: internal}\napprovals: 2\n" +
		"waivers: [{rule: bootstrap, path: ., reason: This test is about the workflow.}]\nprincipals:\n"
	for id, rights := range (vars{"author": "propose, administer", "first": "approve", "second": "approve", "on-call": "operate", "ci": "publish"}) {
		public, err := f.keys.command("proofleaf", "keygen", id).Output()
		f.must(err)
		settings += fmt.Sprintf("  - {id: %s, keys: [%q], rights: [%s]}\n", id, strings.TrimSpace(string(public)), rights)
	}
	f.write("proofleaf.yaml", settings)
	f.origin.git("init", "-q", "--bare", "-b", "main")
	f.git("remote", "add", "origin", f.origin.dir)
	f.push("author", "policy")
	return f
}

// push has a principal run a command, and push its records.
func (f releaseFlow) push(id, command string, args ...string) {
	f.run("proofleaf", append([]string{command, "--key", f.keys.path(id)}, args...)...)
	f.commit()
	f.git("push", "-q", "origin", "main")
}

// job runs one of the workflow's jobs in a checkout of its own.
func (f releaseFlow) job(name string) *runner {
	checkout := newFolder(f.TB)
	checkout.git("clone", "-q", f.origin.dir, ".")
	defer f.git("pull", "-q", "origin", "main")
	return newRunner(checkout).job("release.yml", name, vars{"secrets.PROOFLEAF_KEY": f.keys.read("ci")})
}

// published returns what verify says of the site that the workflow uploads.
func (f releaseFlow) published() string {
	r := f.job("build").passed()
	return r.run("proofleaf", "verify", r.inputsOf["actions/upload-pages-artifact"]["path"], "--trust", f.keys.path("ci.pub"))
}

func TestReleaseRecipe(t *testing.T) {
	f := newReleaseFlow(t)
	f.write("desk/configuration.yaml", "format: proofleaf/configuration/v1\nname: desk\npurpose: Answers.\nsuites: [quality]\n"+
		"trust: {untrusted_channels: [questions]}\nownership: {owner: {role: Support}, deployer: {role: Operations}}\n")
	f.keys.write("junit.xml", `<testsuite><testcase name="answers"/></testsuite>`)
	f.push("author", "propose", "--changed", "-m", "Why")
	f.push("author", "evaluate", "--changed", "--", "cp", f.keys.path("junit.xml"), "{result}")
	f.push("first", "approve", "--changed")
	if r := f.job("release"); !r.failed || strings.Contains(f.published(), "desk") {
		t.Fatalf("one approval must not publish:\n%s", r.log)
	}
	f.push("second", "approve", "--changed")
	f.job("release").passed()
	f.wantIn(f.published(), "desk", "alpha", "1.0.0")
	f.wantIn(f.origin.git("log", "-1", "--format=%an", "--name-only"), "github-actions[bot]", "ledger/")

	released := f.origin.git("rev-parse", "main")
	if f.job("release").passed(); f.origin.git("rev-parse", "main") != released {
		t.Error("a run with nothing to release made a commit")
	}

	f.write("skills/alpha/SKILL.md", skillWith("alpha", "Second."))
	f.push("on-call", "withdraw", "desk", "-m", "Why")
	if !f.job("release").failed {
		t.Error("a change that nobody approved was released")
	}
	f.wantIn(f.published(), "withdrawn")

	f.write("proofleaf.yaml", strings.Replace(f.read("proofleaf.yaml"), "internal", "public", 1))
	f.wantIn(f.run("proofleaf", "diff", "--format", "markdown"), "since the last release", "-First.\n    +Second.",
		"`public`**: 0 new, 1 changed.\n\n- skill `alpha`\n  - **texts and files** `files[SKILL.md]`",
		"`auditor`**: 0 new, 1 changed.\n\n- skill `alpha`\n  - new content in `files[SKILL.md]`", "**widens**: `default confidentiality: public`")
}
