package record

import (
	"reflect"
	"time"

	"github.com/proofleaf/proofleaf/internal/audience"
	"github.com/proofleaf/proofleaf/internal/authority"
	"github.com/proofleaf/proofleaf/internal/seal"
	"github.com/proofleaf/proofleaf/internal/signature"
	"github.com/proofleaf/proofleaf/internal/stop"
)

// kinds gives the type for each schema. The schemas say what the fields mean, and who sees them.
var kinds = map[string]reflect.Type{
	"policy": reflect.TypeFor[Policy](), "proposal": reflect.TypeFor[Proposal](), "approval": reflect.TypeFor[Approval](),
	"release": reflect.TypeFor[Release](), "documentation": reflect.TypeFor[Documentation](), "edition": reflect.TypeFor[Edition](),
	"evaluation": reflect.TypeFor[Evidence](), "adversarial-test": reflect.TypeFor[Evidence](), "attestation": reflect.TypeFor[Attestation](),
	"binding": reflect.TypeFor[Binding](), "transition": reflect.TypeFor[Transition](), "annotation": reflect.TypeFor[Annotation](),
	"hold": reflect.TypeFor[Hold](), "disposition": reflect.TypeFor[Disposition](), "stop": reflect.TypeFor[Stop](),
	"hand-over": reflect.TypeFor[HandOver](), "pack": reflect.TypeFor[Pack](),
}

// KindOf returns the name of the schema by which a record is sealed.
func KindOf(r Record) string {
	if e, ok := r.(*Evidence); ok {
		if e.SuiteKind == Adversarial {
			return "adversarial-test"
		}
		return "evaluation"
	}
	for kind, t := range kinds {
		if t == reflect.TypeOf(r).Elem() {
			return kind
		}
	}
	return ""
}

// A Policy holds a workspace's rules, as proposed or as put in force. Header.Policy is the one before it.
type Policy struct {
	Header
	authority.Rules
	Status    string        `json:"status"`
	Proposal  seal.Digest   `json:"proposal,omitzero"`
	Approvals []seal.Digest `json:"approvals,omitempty"`
	Heads     []seal.Digest `json:"heads,omitempty"`
	Rationale string        `json:"rationale,omitempty"`
}

// The values of Policy.Status.
const (
	Proposed = "proposed"
	Enacted  = "enacted"
)

// A Proposal puts a revision and its documentation forward.
type Proposal struct {
	Header
	Base          seal.Digest    `json:"base,omitzero"`
	Documentation seal.Digest    `json:"documentation,omitzero"`
	Rationale     string         `json:"rationale,omitempty"`
	PackageName   string         `json:"package_name"`
	Path          string         `json:"path"`
	Collection    string         `json:"collection,omitempty"`
	Visibility    *audience.Rung `json:"visibility_set,omitempty"`
	Suites        []string       `json:"suites,omitempty"`
	Frozen        []Frozen       `json:"frozen,omitempty"`
}

// Frozen is another package as it stood when a revision that depends on it was proposed.
type Frozen struct {
	Path     string      `json:"path"`
	Revision seal.Digest `json:"revision"`
}

// An Approval approves or rejects a proposal, of a revision or of a policy.
type Approval struct {
	Header
	Proposal     seal.Digest   `json:"proposal"`
	Decision     string        `json:"decision"`
	Environments []string      `json:"environments,omitempty"`
	Accepts      []seal.Digest `json:"accepts,omitempty"`
	Rationale    string        `json:"rationale,omitempty"`
}

// The values of Approval.Decision.
const (
	Approved = "approved"
	Rejected = "rejected"
)

// A Publication is what a release and an edition share.
type Publication struct {
	Header
	Version       string        `json:"version"`
	Proposal      seal.Digest   `json:"proposal"`
	Approvals     []seal.Digest `json:"approvals"`
	Documentation seal.Digest   `json:"documentation,omitzero"`
}

// Published returns the part that a release and an edition share.
func (p *Publication) Published() *Publication { return p }

// A Release binds a version to a digest.
type Release struct {
	Publication
	Supersedes      string           `json:"supersedes,omitempty"`
	DerivedFrom     seal.Digest      `json:"derived_from,omitzero"`
	Class           string           `json:"class"`
	Changes         []Change         `json:"changes,omitempty"`
	Evidence        []seal.Digest    `json:"evidence,omitempty"`
	Attestation     seal.Digest      `json:"attestation,omitzero"`
	ApprovalsNeeded int              `json:"approvals_needed"`
	Retention       authority.Period `json:"retention"`
	RetentionBasis  string           `json:"retention_basis,omitempty"`
	RuleSet         string           `json:"rule_set"`
}

// Initial is the class of a package's first release.
const Initial = "initial"

// A Change says where a release differs from the one before, and never how.
type Change struct {
	Pointer string `json:"pointer"`
	Kind    string `json:"kind"`
	Class   string `json:"class"`
}

// An Edition publishes new documentation for a released revision.
type Edition struct {
	Publication
	Edition int `json:"edition"`
}

// Documentation is the approved prose for a revision. It counts only once a release or an edition names it.
type Documentation struct {
	Header
	Proposed seal.Digest `json:"proposed"`
	Prose    *seal.Node  `json:"-"` // the sealed prose, whose fields join the header's
}

// Evidence is the result of one suite for one digest: an evaluation, or an adversarial test.
type Evidence struct {
	Header
	Suite        string    `json:"suite"`
	SuiteKind    string    `json:"kind"`
	Verdict      string    `json:"verdict"`
	Asserted     bool      `json:"asserted"`
	ExpiresAt    time.Time `json:"expires_at"`
	SuiteVersion string    `json:"suite_version,omitempty"`
	Tool         string    `json:"tool,omitempty"`
	ModelBuild   string    `json:"model_build,omitempty"`
	Counts       Counts    `json:"counts"`
	Metrics      []Metric  `json:"metrics,omitempty"`
	Findings     []Finding `json:"findings,omitempty"`
	Covered      []string  `json:"covered,omitempty"`     // of an adversarial test only
	NotCovered   []string  `json:"not_covered,omitempty"` // likewise
}

// The values of Evidence.SuiteKind and Evidence.Verdict.
const (
	Functional  = "functional"
	Adversarial = "adversarial"
	Pass        = "pass"
	Fail        = "fail"
)

// Counts says how a suite's cases came out.
type Counts struct {
	Total   int `json:"total"`
	Passed  int `json:"passed"`
	Failed  int `json:"failed"`
	Errors  int `json:"errors"`
	Skipped int `json:"skipped"`
}

// A Metric is a measurement with its thresholds.
type Metric struct {
	Name  string   `json:"name"`
	Value *float64 `json:"value,omitempty"`
	Min   *float64 `json:"min,omitempty"`
	Max   *float64 `json:"max,omitempty"`
	Met   *bool    `json:"met,omitempty"`
}

// A Finding is something that a test found and that is still open.
type Finding struct {
	ID         string    `json:"id,omitempty"`
	Summary    string    `json:"summary"`
	Severity   string    `json:"severity,omitempty"`
	AcceptedBy string    `json:"accepted_by,omitempty"`
	ReviewBy   time.Time `json:"review_by,omitzero"`
}

// An Attestation holds the signed provenance of a release. It counts only once a release names it.
type Attestation struct {
	Header
	Version       string             `json:"version"`
	PredicateType string             `json:"predicate_type"`
	Builder       string             `json:"builder,omitempty"`
	Envelope      signature.Envelope `json:"envelope"`
}

// A Binding changes what runs in an environment.
type Binding struct {
	Header
	Action      string        `json:"action"`
	Version     string        `json:"version,omitempty"`
	Environment string        `json:"environment"`
	Tenant      string        `json:"tenant,omitempty"`
	Strategy    string        `json:"strategy,omitempty"`
	Traffic     int           `json:"traffic,omitempty"`
	RollbackTo  string        `json:"rollback_to,omitempty"`
	Closes      []seal.Digest `json:"closes,omitempty"`
	Approvals   []seal.Digest `json:"approvals,omitempty"`
	Evidence    []seal.Digest `json:"evidence,omitempty"`
	Incident    string        `json:"incident,omitempty"`
	Rationale   string        `json:"rationale,omitempty"`
}

// The values of Binding.Action.
const (
	Bind     = "bind"
	Rollback = "rollback"
	Disable  = "disable"
)

// A Transition deprecates or withdraws a release.
type Transition struct {
	Header
	Version   string        `json:"version"`
	State     string        `json:"state"`
	Notice    string        `json:"notice,omitempty"`
	Closes    []seal.Digest `json:"closes,omitempty"`
	Incident  string        `json:"incident,omitempty"`
	Rationale string        `json:"rationale,omitempty"`
}

// The states of a release.
const (
	Released   = "released"
	Deprecated = "deprecated"
	Withdrawn  = "withdrawn"
	Disposed   = "disposed"
)

// An Annotation is a dated note.
type Annotation struct {
	Header
	Version string `json:"version,omitempty"`
	Text    string `json:"text"`
}

// A Hold places or lifts a legal hold.
type Hold struct {
	Header
	Action    string `json:"action"`
	Version   string `json:"version,omitempty"`
	Reference string `json:"reference"`
	Authority string `json:"authority,omitempty"`
	Rationale string `json:"rationale,omitempty"`
}

// Replaces reports whether the record is about the same hold as an earlier one. A lifting that names no version lifts it from all.
func (h *Hold) Replaces(old *Hold) bool {
	return old.Reference == h.Reference && (old.Version == h.Version || h.Action == Lift && h.Version == "")
}

// Covers reports whether the hold is on a revision of its package.
func (h *Hold) Covers(revision seal.Digest) bool { return h.Version == "" || h.Revision == revision }

// The values of Hold.Action.
const (
	Place = "place"
	Lift  = "lift"
)

// A Disposition is the tombstone of a revision.
type Disposition struct {
	Header
	Version       string    `json:"version,omitempty"`
	RetainedUntil time.Time `json:"retained_until,omitzero"`
	Rationale     string    `json:"rationale"`
}

// A Stop records a refusal. It changes no state.
type Stop struct {
	Header
	stop.Stop
	Command     string               `json:"command"`
	Environment string               `json:"environment,omitempty"`
	Awaits      string               `json:"awaits,omitempty"`
	Path        string               `json:"path,omitempty"`
	Key         *signature.PublicKey `json:"key,omitempty"` // where no principal holds it
}

// A HandOver passes accountability for a package to a principal.
type HandOver struct {
	Header
	Duty      string `json:"duty"`
	From      string `json:"from,omitempty"`
	To        string `json:"to"`
	Rationale string `json:"rationale,omitempty"`
}
