package main

import (
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/a2aproject/a2a-go/v2/a2a"
	"github.com/a2aproject/a2a-go/v2/a2aclient/agentcard"
	"github.com/a2aproject/a2a-go/v2/a2acrypto"

	"github.com/proofleaf/proofleaf/internal/browser"
)

// A hostedSite is a public site that is built for the loopback address that serves it.
type hostedSite struct{ dir, root, url string }

// atRootAndBelow builds and serves a workspace twice: at the top of a host, and under a sub-path.
func atRootAndBelow(t *testing.T, files map[string]string, test func(*testing.T, hostedSite)) {
	for name, prefix := range map[string]string{"root": "", "sub-path": "/team/register"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			root := filepath.Join(dir, "site", "public")
			server := httptest.NewServer(http.StripPrefix(prefix, http.FileServer(http.Dir(root))))
			t.Cleanup(server.Close)
			writeTree(t, filepath.Join(dir, "source"), files)
			proofleaf(t, dir, "keygen", "key")
			proofleaf(t, dir, "build", "source", "--key", "key", "--base-url", server.URL+prefix)
			test(t, hostedSite{dir, root, server.URL + prefix + "/"})
		})
	}
}

const (
	openSettings = "publish: working-tree\ndefaults: {visibility: public, confidentiality: public}\n"
	cardTitle    = "Zürich <desk> & \u2028 🔑"
	cardAgent    = `format: proofleaf/configuration/v1
title: "Zürich <desk> & \L 🔑"
purpose: Répond aux questions.
provider: {name: Example, url: "https://example.com/"}
card:
  version: 0.1.0
  interfaces: [{url: "https://example.com/a2a", binding: JSONRPC, version: 1.0}]
  input_modes: [text/plain]
  output_modes: [text/plain]
  streaming: false
  skills: [{id: ask, name: Ask, description: Answers., tags: [help], examples: []}]
`
)

var cardSecurity = map[string]string{
	"open": "",
	"scoped": `  security_schemes:
    login: {oauth2SecurityScheme: {flows: {authorizationCode: {authorizationUrl: "https://example.com/a", tokenUrl: "https://example.com/t", pkceRequired: false, scopes: {read: Read}}}}}
    key: {apiKeySecurityScheme: {location: header, name: X-Key, description: ""}}
  security_requirements: [{schemes: {login: {list: [read]}}}]
`,
	"unscoped": `  security_schemes: {bearer: {httpAuthSecurityScheme: {scheme: Bearer}}, cert: {mtlsSecurityScheme: {}}}
  security_requirements: [{schemes: {bearer: {list: []}}}]
`,
}

// eachCard calls test with the base URL and the file of the primary card, and of each agent's own.
func eachCard(t *testing.T, test func(t *testing.T, site hostedSite, base, file string)) {
	files := map[string]string{"proofleaf.yaml": openSettings + "primary: open\n"}
	for name, security := range cardSecurity {
		files[name+"/configuration.yaml"] = cardAgent + security + "name: " + name + "\n"
	}
	atRootAndBelow(t, files, func(t *testing.T, site hostedSite) {
		for _, folder := range []string{"", "agents/open/", "agents/scoped/", "agents/unscoped/"} {
			test(t, site, site.url+folder, filepath.Join(site.root, folder, ".well-known", "agent-card.json"))
		}
	})
}

// editCard takes the accent off one letter.
func editCard(t *testing.T, file string) {
	content, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	writeTree(t, filepath.Dir(file), map[string]string{filepath.Base(file): strings.Replace(string(content), "Répond", "Repond", 1)})
}

func TestGoSDKVerifiesCards(t *testing.T) {
	eachCard(t, func(t *testing.T, site hostedSite, address, file string) {
		keys := a2acrypto.NewJWKSKeyResolver(nil, []string{site.url + ".well-known/jwks.json"})
		resolver := agentcard.Resolver{Verifier: a2acrypto.NewVerifier(a2acrypto.VerifierConfig{KeyResolver: keys})}
		if strings.Count(address, "/") > 3 { // this SDK takes a URL with a path for the card's own
			address += ".well-known/agent-card.json"
		}
		card, err := resolver.Resolve(t.Context(), address)
		if err != nil || len(card.Signatures) == 0 || card.Name != cardTitle || card.SupportedInterfaces[0].ProtocolVersion != "1.0" {
			t.Fatalf("%s: %v, %+v", address, err, card)
		}
		if want := 1 + strings.Count(address, "unscoped"); len(card.Signatures) != want {
			t.Errorf("%s has %d signatures, want %d", address, len(card.Signatures), want)
		}
		followDisclosure(t, card)
		editCard(t, file)
		if _, err := resolver.Resolve(t.Context(), address); !errors.Is(err, a2acrypto.ErrVerificationFailed) {
			t.Errorf("%s, edited: %v", address, err)
		}
	})
}

func TestTheExampleServesItsPrimaryCard(t *testing.T) {
	address := browser.Serve(t, filepath.Join(buildExampleForBrowser(t), "public"))
	card, err := agentcard.DefaultResolver.Resolve(t.Context(), address+".well-known/agent-card.json")
	if err != nil || card.Name != "Policy helpdesk" || len(card.Skills) != 1 {
		t.Errorf("%v, %+v", err, card)
	}
}

func followDisclosure(t *testing.T, card *a2a.AgentCard) {
	params := card.Capabilities.Extensions[0].Params
	link, _ := params["disclosure"].(string)
	response, err := http.Get(link)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	var disclosure struct{ Digest string }
	if err := json.NewDecoder(response.Body).Decode(&disclosure); err != nil || disclosure.Digest != params["digest"] {
		t.Errorf("%s has the digest %q (%v), and the card says %v", link, disclosure.Digest, err, params["digest"])
	}
}

func TestJavaScriptSDKVerifiesCards(t *testing.T) {
	sdk := browser.NodePackage(t, "@a2a-js/sdk")
	eachCard(t, func(t *testing.T, _ hostedSite, address, file string) {
		for _, want := range []string{"verified " + cardTitle, "rejected"} {
			out, err := exec.Command("node", "testdata/a2a-verify.mjs", sdk, address).CombinedOutput()
			if err != nil || string(out) != want+"\n" {
				t.Errorf("%s: got %s (%v), want %s", address, out, err, want)
			}
			editCard(t, file)
		}
	})
}

func skillText(name, rest string) string {
	return "---\nname: " + name + "\ndescription: Helps in Zürich.\n" + rest
}

func TestSkillsClientInstalls(t *testing.T) {
	client := filepath.Join(browser.NodePackage(t, "skills"), "bin", "cli.mjs")
	offered := map[string]string{
		"one/SKILL.md":             skillText("one", "---\nOne file, with 🔑.\n"),
		"many/SKILL.md":            skillText("many", "---\nSeveral files.\n"),
		"many/références/grüße.md": "Grüße.\n",
		"many/assets/logo.bin":     "\x00\xff\r\n\x80",
		"many/scripts/empty.py":    "",
		"many/" + strings.Repeat("deep/", 30) + "file.txt": "A path too long for plain tar.\r\n",
		"wordy/SKILL.md":  "---\nname: wordy\ndescription: " + strings.Repeat("🔑", 600) + "\n---\nA long description.\n",
		"marked/SKILL.md": skillText("marked", "---\n<!-- proofleaf:only public reason=\"security\" -->\nFor anyone.\n<!-- proofleaf:end -->\nIn passages.\n"),
	}
	files := map[string]string{
		"proofleaf.yaml":    openSettings + "rules: [{path: partly/ledgerbook.txt, visibility: auditor}]\n",
		"closed/SKILL.md":   skillText("closed", "metadata: {proofleaf-confidentiality: confidential}\n---\nThe owner's.\n"),
		"redacted/SKILL.md": skillText("redacted", "---\nOpen.\n<!-- proofleaf:only auditor reason=\"security\" -->\nThresholds stay with us.\n<!-- proofleaf:end -->\n"),
		"partly/SKILL.md":   skillText("partly", "---\nOpen.\n"), "partly/ledgerbook.txt": "Closed.\n",
	}
	maps.Copy(files, offered)
	atRootAndBelow(t, files, func(t *testing.T, site hostedSite) {
		if err := difference(offered, installSkills(t, client, site.url)); err != nil {
			t.Error(err)
		}
		if got := installSkills(t, client, site.url, "--skill", "one"); len(got) != 1 || got["one/SKILL.md"] != offered["one/SKILL.md"] {
			t.Errorf("asking for one skill gave %v", got)
		}
		proofleaf(t, site.dir, "verify", site.root)
	})
}

// installSkills runs npm's skills client in an empty project, and returns what it installed.
func installSkills(t *testing.T, client, address string, options ...string) map[string]string {
	cmd := exec.Command("node", append([]string{client, "add", address, "-y", "-a", "claude-code", "--copy"}, options...)...)
	cmd.Dir, cmd.Env = t.TempDir(), []string{"DO_NOT_TRACK=1", "HOME=" + t.TempDir(), "PATH=" + os.Getenv("PATH")}
	out, err := cmd.CombinedOutput()
	installed, readErr := readTree(filepath.Join(cmd.Dir, ".claude", "skills"))
	if err = errors.Join(err, readErr); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return installed
}
