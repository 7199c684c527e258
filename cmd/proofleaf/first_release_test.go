package main

import (
	"regexp"
	"testing"
)

func TestTheFirstReleaseWorksAsTheManualShowsIt(t *testing.T) {
	requirePrograms(t, "sh")
	script := ""
	for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllStringSubmatch(project(t).read("docs/first-release.md"), -1) {
		script += block[1]
	}
	f := newFolder(t)
	f.wantIn(f.run("sh", "-ec", script), "approvals: passed")
	f.wantIn(f.read("agents-repo/site/public/index.html"), "first-agent")
}
