package render

import (
	"testing"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/view"
)

const cardSource = `name: z
purpose: Answers.
card:
  version: 0.1.0
  interfaces: [{url: "https://example.com/a2a", binding: json-rpc, version: "1.0"}]
  streaming: false
  extended_card: true
  input_modes: [text/plain]
  output_modes: [text/plain]
  skills:
    - {id: ask, name: "<i>Ask</i>", description: Answers., tags: [help]}
    - {id: hidden, name: Hidden, description: Not for all., tags: [help]}
  security_schemes:
    key: {apiKeySecurityScheme: {location: header, name: X-Key, description: Ask us.}}
    bearer: {httpAuthSecurityScheme: {scheme: Bearer, bearerFormat: JWT}}
    cert: {mtlsSecurityScheme: {}}
    login: {oauth2SecurityScheme: {flows: {clientCredentials: {tokenUrl: "https://example.com/t", scopes: {read: Read}}}}}
  security_requirements: [{schemes: {key: {}, cert: {}}}, {schemes: {login: {list: [read]}}}, {}]
`

// published returns a site that publishes the working tree.
func published(rung audience.Rung, packages ...*view.Package) *view.Site {
	for _, p := range packages {
		p.Latest().State = view.Unreleased
	}
	v := siteFor(rung, packages...)
	v.BaseURL = "https://example.com/a&b (c)/"
	return v
}

const escapedBase = "https://example.com/a%26b%20%28c%29/"

func TestCardPage(t *testing.T) {
	site := build(t, published(audience.Public, agent(t, cardSource, "/card/skills/1"), agent(t, "name: y\n")))
	site.open("agents/z/index.html").want(".tabs [href='card.html']", "Agent Card")
	site.open("agents/y/index.html").want("[href='card.html']")
	page := site.open("agents/z/card.html")
	page.want("pre", escapedBase+"agents/z/.well-known/agent-card.json", "https://example.com/a2a")
	page.want(".code-info", "Address of the card", "JSONRPC · A2A 1.0")
	page.want(".item-title", "<i>Ask</i> ask")
	page.want("pre + .fields dd", "text/plain", "text/plain", "No", "Not on the card", "Yes")
	page.want(".requirements li", "cert + key", "login (scopes: read)", "No authentication")
	page.want(".schemes dd", "HTTP Bearer (JWT)", "Client certificate (mutual TLS)", "API key in the header X-KeyAsk us.",
		"OAuth 2.0 clientCredentialsTokens from https://example.com/t")

	page = build(t, published(audience.Deployer, agent(t, cardSource))).open("agents/z/card.html")
	page.want("h1", "Extended Agent Card")
	page.want(".agent-card a @href", "extended-agent-card.json")
	page.want("pre", "https://example.com/a2a")
}

func TestOnlyOfferedSkillsShowHowToInstall(t *testing.T) {
	text := func(name string) string { return "---\nname: " + name + "\ndescription: About it.\n---\n" }
	packages := []*view.Package{
		skill(t, "one", []string{"SKILL.md", text("one")}),
		skill(t, "many", []string{"SKILL.md", text("many"), "notes.md", "More."}),
		skill(t, "partly", []string{"SKILL.md", text("partly"), "notes.md", "More."}, "/files/1"),
		skill(t, "No Name", []string{"SKILL.md", text("No Name")}),
	}
	site := build(t, published(audience.Public, packages...))
	site.open("skills/one.html").want(".install pre, .install p", "npx skills add "+escapedBase+" --skill one")
	site.open("skills/many.html").want(".install a @href", "many--skill.zip")
	site.open("skills/partly.html").want(".install")
	site.open("skills/no-name.html").want(".install")
	// The base URL is the public site's, which may not have the skill.
	build(t, published(audience.Auditor, packages...)).open("skills/one.html").
		want(".install pre, .install p", "npx skills add SITE/ --skill one", "Put this site’s web address in place of SITE.")
	packed := published(audience.Auditor, packages...)
	packed.Pack = new(view.Pack)
	build(t, packed).open("skills/one.html").want(".install")
}

func TestNotFoundPageNeedsNoOtherFile(t *testing.T) {
	v := published(audience.Public)
	v.BaseURL = "https://example.com/x/"
	build(t, v).open("404.html").want("[href], [src] @href", "data:,", "https://example.com/x/")
	page := build(t, published(audience.Auditor)).open("404.html")
	page.want("[href], [src] @href", "data:,")
	page.want("meta[name=robots] @content", "noindex, nofollow")
}
