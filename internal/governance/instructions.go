package governance

import (
	"fmt"
	"slices"
	"strings"

	"github.com/proofleaf/proofleaf/internal/finding"
	"github.com/proofleaf/proofleaf/internal/model"
	"github.com/proofleaf/proofleaf/internal/template"
)

func (j judge) authority() {
	var previous model.Authority
	for _, block := range j.Instructions {
		at := block.At("authority")
		switch {
		case block.Authority == model.Platform && (blank(j.Provider.Name) || !strings.EqualFold(j.Provider.Name, j.Model.Provider)):
			j.Add(finding.PlatformAuthority, at, "this block has platform authority, but the agent's provider is not the model's", "write authority: developer")
		case block.Authority == model.Platform && (block.Overridable || block.Role == "developer"):
			j.Add(finding.PlatformAuthority, at, "a block with platform authority cannot be overridable, or a developer's message", "write authority: developer")
		case block.Authority.Outranks(model.User) && slices.Contains([]string{"user", "assistant", "reference"}, block.Role):
			j.Add(finding.AuthorityOrder, at, fmt.Sprintf("a block with the role %s cannot have %s authority", block.Role, block.Authority), "lower its authority, or give it the role system or developer")
		case block.Authority.Outranks(previous) && block.Role != "user": // a conversation's turns keep their own order
			j.Add(finding.AuthorityOrder, at, fmt.Sprintf("this block has %s authority, but follows one with the lower authority %q", block.Authority, previous), "put the blocks in order, highest authority first")
		}
		if block.Authority != "" {
			previous = block.Authority
		}
	}
}

// placeholders leaves another engine's templates alone: their names may be loop variables or helpers.
func (j judge) placeholders() {
	if j.Template.Engine == "" {
		j.Join(template.Check(j.Configuration))
	}
}
