package agentfile

import (
	"cmp"
	"slices"

	"github.com/proofleaf/proofleaf/internal/data"
	"github.com/proofleaf/proofleaf/internal/finding"
)

// Card reads a parsed A2A Agent Card, version 0.3 or 1.0. It returns part of a configuration, in the terms of 1.0.
func Card(settings *data.Value) (*data.Value, finding.List) {
	im := newImporter(settings.At.File)
	im.start(settings)
	im.interfaces()
	if im.Value.Get("card", "interfaces") == nil {
		im.found.Add(finding.Source, im.top, "this is not an A2A Agent Card: it names no endpoint", "add supportedInterfaces (version 1.0) or url (version 0.3)")
	}
	im.put(takeText(im.rest, "name"), "title")
	im.put(takeText(im.rest, "description"), "purpose")
	im.put(takeText(im.rest, "provider", "organization"), "provider", "name")
	im.put(takeText(im.rest, "version"), "card", "version")
	im.move([]string{"provider", "url"}, "provider", "url")
	for _, row := range [][]string{
		{"documentation_url", "documentationUrl"}, {"icon_url", "iconUrl"},
		{"input_modes", "defaultInputModes"}, {"output_modes", "defaultOutputModes"},
		{"streaming", "capabilities", "streaming"}, {"push_notifications", "capabilities", "pushNotifications"},
		{"extended_card", "capabilities", "extendedAgentCard"}, {"extended_card", "supportsAuthenticatedExtendedCard"},
		{"security_requirements", "securityRequirements"},
	} {
		im.move([]string{"card", row[0]}, row[1:]...)
	}
	im.security()
	drain(im.rest, "id", im.advertised, "skills")
	im.put(im.rest, "extra")
	return im.Value, im.found
}

// move moves a setting to a field, if the field admits it.
func (im *importer) move(field []string, keys ...string) {
	if written := im.rest.Get(keys...); written != nil && im.fits(written, field...) {
		im.put(take(im.rest, keys...), field...)
	} else {
		im.unread(written, keys[len(keys)-1]+" does not have the form that A2A gives it", "check it against the Agent Card's schema")
	}
}

func (im *importer) interfaces() {
	drain(im.rest, "url", func(written *data.Value) bool {
		return im.endpoint(written, "protocolBinding", nil)
	}, "supportedInterfaces")
	if textOf(im.rest.Get("url")) == nil {
		return
	}
	version := cmp.Or(takeText(im.rest, "protocolVersion"), im.word("0.3"))
	preferred := object("url", im.rest.Take("url"))
	preferred.Set("transport", cmp.Or(takeText(im.rest, "preferredTransport"), im.word("JSONRPC")))
	im.endpoint(preferred, "transport", version)
	drain(im.rest, "url", func(written *data.Value) bool {
		return im.endpoint(written, "transport", version.Clone())
	}, "additionalInterfaces")
}

func (im *importer) endpoint(written *data.Value, bindingKey string, version *data.Value) bool {
	url := textOf(written.Get("url"))
	if url == nil {
		return false
	}
	im.handles(url.Clone()) // to refuse a literal credential
	endpoint := object("url", url)
	endpoint.Set("binding", takeText(written, bindingKey))
	endpoint.Set("version", cmp.Or(takeText(written, "protocolVersion"), version))
	endpoint.Set("tenant", takeText(written, "tenant"))
	if !slices.ContainsFunc(im.Value.Get("card", "interfaces").Elements(), func(v *data.Value) bool { return equal(v, endpoint) }) {
		im.add(endpoint, "card", "interfaces")
	}
	return true
}

var schemeKinds = map[string]string{
	"apiKey": "apiKeySecurityScheme", "http": "httpAuthSecurityScheme", "oauth2": "oauth2SecurityScheme",
	"openIdConnect": "openIdConnectSecurityScheme", "mutualTLS": "mtlsSecurityScheme",
}

// security restates the schemes and requirements of 0.3, which follow OpenAPI, as 1.0 has them.
func (im *importer) security() {
	schemes := takeKind(data.Map, im.rest, "securitySchemes")
	for _, m := range schemes.Entries() {
		if kind, ok := schemeKinds[m.Value.Get("type").String()]; ok {
			m.Value.Take("type")
			m.Value.Set("location", m.Value.Take("in"))
			schemes.Set(m.Key, object(kind, m.Value))
		}
	}
	im.put(schemes, "card", "security_schemes")
	drain(im.rest, "", func(written *data.Value) bool {
		if !written.Is(data.Map) {
			return false
		}
		scopes := data.NewMap(written.At)
		for _, m := range written.Members {
			scopes.Set(m.Key, object("list", m.Value))
		}
		written.Members = nil
		im.add(object("schemes", scopes), "card", "security_requirements")
		return true
	}, "security")
}

func (im *importer) advertised(written *data.Value) bool {
	id := textOf(written.Get("id"))
	if id == nil {
		im.unread(written, "this skill has no id", "add id")
		return false
	}
	skill := object("id", id)
	skill.Set("name", takeText(written, "name"))
	skill.Set("description", takeText(written, "description"))
	skill.Set("tags", takeTexts(written, "tags"))
	skill.Set("examples", takeTexts(written, "examples"))
	skill.Set("input_modes", takeTexts(written, "inputModes"))
	skill.Set("output_modes", takeTexts(written, "outputModes"))
	im.add(skill, "card", "skills")
	return true
}
