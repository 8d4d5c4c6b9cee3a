package engine

import (
	"regexp"
	"strings"

	"github.com/aws/aws-cdk-go/awscdk/v2"
	"github.com/aws/constructs-go/constructs/v10"
)

// RuleWaiver is the id under which a faulty waiver is reported.
const RuleWaiver = "waiver"

// waiverMetadata is the type of the metadata entry that records a waiver in the cloud assembly.
const waiverMetadata = "l2gen:waiver"

// waived lists the waivers made on each construct.
var waived = map[constructs.Node][]string{}

// Waive lifts a rule for scope and all below it.
func Waive(scope constructs.IConstruct, id, reason string) {
	if strings.TrimSpace(id) == "" || strings.TrimSpace(reason) == "" {
		awscdk.Validations_Of(scope).AddError(new(RuleWaiver),
			new(captureCallSite().String()+": cfn.Waive needs a rule's id and the reason why it does not hold here"))
		return
	}
	// CDK prints ids with its own prefix, and people copy what they see.
	id = strings.TrimPrefix(id, "Annotation::")
	node := scope.Node()
	waived[node] = append(waived[node], id)
	node.AddMetadata(new(waiverMetadata), map[string]string{"id": id, "reason": reason}, nil)
}

// waiverIndex remembers the waivers in force at each construct during one validation.
type waiverIndex map[*Resource][]string

var listIndex = regexp.MustCompile(`\[\d+\]`)

func (w waiverIndex) lifts(r *Resource, f finding) bool {
	if len(waived) == 0 {
		return false
	}
	ids, ok := w[r]
	if !ok {
		for _, scope := range *r.Construct.Node().Scopes() {
			ids = append(ids, waived[scope.Node()]...)
		}
		w[r] = ids
	}
	for _, id := range ids {
		rule, path, narrowed := strings.Cut(id, ":")
		if rule == f.rule && (!narrowed || isWithin(f.path, path) || isWithin(listIndex.ReplaceAllString(f.path, ""), path)) {
			return true
		}
	}
	return false
}

func isWithin(path, outer string) bool {
	rest, ok := strings.CutPrefix(path, outer)
	return ok && (rest == "" || rest[0] == '.' || rest[0] == '[')
}
