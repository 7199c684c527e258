package card

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/view"
)

// A Scheme is a way to authenticate. Exactly one of its fields is set.
type Scheme struct {
	APIKey *struct {
		Described
		Location string `json:"location"`
		Name     string `json:"name"`
	} `json:"apiKeySecurityScheme,omitempty"`
	HTTP *struct {
		Described
		Scheme       string `json:"scheme"`
		BearerFormat string `json:"bearerFormat,omitempty"`
	} `json:"httpAuthSecurityScheme,omitempty"`
	OAuth2 *struct {
		Described
		Flows       map[string]Flow `json:"flows"`
		MetadataURL string          `json:"oauth2MetadataUrl,omitempty"`
	} `json:"oauth2SecurityScheme,omitempty"`
	OpenID *struct {
		Described
		URL string `json:"openIdConnectUrl"`
	} `json:"openIdConnectSecurityScheme,omitempty"`
	MutualTLS *Described `json:"mtlsSecurityScheme,omitempty"`
}

// Described is what every kind of scheme has.
type Described struct {
	Description string `json:"description,omitempty"`
}

// A Flow is an OAuth 2.0 flow.
type Flow struct {
	AuthorizationURL string            `json:"authorizationUrl,omitempty"`
	DeviceURL        string            `json:"deviceAuthorizationUrl,omitempty"`
	TokenURL         string            `json:"tokenUrl,omitempty"`
	RefreshURL       string            `json:"refreshUrl,omitempty"`
	Scopes           map[string]string `json:"scopes"`
	PKCERequired     bool              `json:"pkceRequired,omitempty"`
}

// A Requirement names schemes that a client must use together. A client meets any one requirement of a card.
type Requirement struct {
	Schemes map[string]Scopes `json:"schemes"`
}

// Scopes are those that a client must hold under a scheme.
type Scopes struct {
	List []string `json:"list,omitempty"`
}

const (
	schemeForm      = "write each scheme in the form of A2A 1.0, such as bearer: {httpAuthSecurityScheme: {scheme: Bearer}}"
	requirementForm = "write each requirement in the form of A2A 1.0, such as {schemes: {NAME: {list: [SCOPE]}}}"
)

func (rd *reader) security(declared, required view.Node) (schemes map[string]Scheme, requirements []Requirement) {
	if !rd.decode(declared, &schemes, "security_schemes", schemeForm) || !rd.decode(required, &requirements, "security_requirements", requirementForm) {
		return nil, nil
	}
	for _, name := range slices.Sorted(maps.Keys(schemes)) {
		if err := schemes[name].check(); err != nil {
			rd.wrong(declared, fmt.Sprintf("the security scheme %q %v", name, err), schemeForm)
		}
	}
	for i, r := range requirements {
		if r.Schemes == nil {
			requirements[i].Schemes = map[string]Scopes{}
		}
		for _, name := range slices.Sorted(maps.Keys(r.Schemes)) {
			if _, ok := schemes[name]; !ok {
				rd.wrong(required, fmt.Sprintf("it requires the security scheme %q, which it does not define", name), "add it to security_schemes, or correct its name")
			}
		}
	}
	return schemes, requirements
}

// decode refuses unknown keys, which some verifiers drop and others keep.
// It refuses a withheld value too: a card without it would say that anyone may call the agent.
func (rd *reader) decode(n view.Node, into any, what, fix string) bool {
	if n.Status() == view.Withheld {
		rd.withheld(n, "its field "+what)
		return false
	}
	if !n.Shown() {
		return true
	}
	decoder := json.NewDecoder(bytes.NewReader(n.JSON()))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(into)
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		rd.wrong(n, fmt.Sprintf("in %s, a JSON %s does not belong where it stands", strings.TrimSuffix(what+"."+mistyped.Field, "."), mistyped.Value), fix)
	} else if err != nil {
		rd.wrong(n, fmt.Sprintf("%s has the %s", what, strings.TrimPrefix(err.Error(), "json: ")), fix)
	}
	return err == nil
}

func (s Scheme) check() error {
	kinds := slices.DeleteFunc([]bool{s.APIKey != nil, s.HTTP != nil, s.OAuth2 != nil, s.OpenID != nil, s.MutualTLS != nil}, func(set bool) bool { return !set })
	switch {
	case len(kinds) != 1:
		return fmt.Errorf("is of %d kinds, and must be of one", len(kinds))
	case s.APIKey != nil && (s.APIKey.Name == "" || !slices.Contains([]string{"header", "query", "cookie"}, s.APIKey.Location)):
		return errors.New("needs a name, and a location of header, query or cookie")
	case s.HTTP != nil && s.HTTP.Scheme == "":
		return errors.New("has no scheme, such as Bearer")
	case s.OpenID != nil && s.OpenID.URL == "":
		return errors.New("has no openIdConnectUrl")
	case s.OAuth2 != nil:
		return checkFlows(s.OAuth2.Flows)
	}
	return nil
}

func checkFlows(flows map[string]Flow) error {
	if len(flows) != 1 {
		return fmt.Errorf("has %d flows, and A2A 1.0 wants one to a scheme", len(flows))
	}
	kind := slices.Collect(maps.Keys(flows))[0]
	f := flows[kind]
	wanted, known := map[string]string{
		"authorizationCode": "authorizationUrl, tokenUrl, scopes", "clientCredentials": "tokenUrl, scopes", "deviceCode": "deviceAuthorizationUrl, tokenUrl, scopes",
		"implicit": "authorizationUrl, scopes", "password": "tokenUrl, scopes",
	}[kind]
	if !known {
		return fmt.Errorf("has the flow %q, and not authorizationCode, clientCredentials or deviceCode", kind)
	}
	for key, given := range map[string]bool{"authorizationUrl": f.AuthorizationURL != "", "deviceAuthorizationUrl": f.DeviceURL != "", "tokenUrl": f.TokenURL != "", "scopes": f.Scopes != nil} {
		if given != strings.Contains(wanted, key) {
			return fmt.Errorf("has a flow of the kind %s, which needs %s, and no URL of another kind", kind, wanted)
		}
	}
	if f.PKCERequired && kind != "authorizationCode" {
		return errors.New("sets pkceRequired outside the flow authorizationCode")
	}
	return nil
}
