package appstreamrules

import (
	"slices"

	"github.com/aws/aws-cdk-go/awscdk/v2"

	"github.com/l2gen/l2gen/constructs/internal/engine"
)

// link is a property that names a resource of another type.
type link struct {
	from string
	path []string
	to   string
}

var links = []link{
	{fleetAssociationType, []string{"FleetName"}, fleetType},
	{fleetAssociationType, []string{"StackName"}, stackType},
	{userAssociationType, []string{"StackName"}, stackType},
	{userAssociationType, []string{"UserName"}, userType},
	{entitlementType, []string{"StackName"}, stackType},
	{"AWS::AppStream::ApplicationFleetAssociation", []string{"FleetName"}, fleetType},
	{"AWS::AppStream::ApplicationEntitlementAssociation", []string{"StackName"}, stackType},
	{"AWS::AppStream::ApplicationEntitlementAssociation", []string{"EntitlementName"}, entitlementType},
	{fleetType, []string{"DomainJoinInfo", "DirectoryName"}, directoryType},
	{"AWS::AppStream::ImageBuilder", []string{"DomainJoinInfo", "DirectoryName"}, directoryType},
}

var nameProperty = map[string]string{
	fleetType: "Name", stackType: "Name", entitlementType: "Name", userType: "UserName", directoryType: "DirectoryName",
}

// nameOf may be a token, which matches the same token elsewhere.
func nameOf(r *engine.Resource) string { return text(r.Props().Get(nameProperty[r.Type()])) }

func text(node engine.Node) string {
	value, _ := node.Value.(string)
	return value
}

// addDependencies links a new resource both ways, since either end may be made first.
func addDependencies(r *engine.Resource) {
	connect := func(from, to *engine.Resource, l link) {
		if name := nameOf(to); name != "" && name == text(from.Props().Get(l.path...)) && from.DeploysWith(to) {
			from.DependOn(to)
		}
	}
	for _, l := range links {
		switch r.Type() {
		case l.from:
			for _, to := range r.Others(l.to) {
				connect(r, to, l)
			}
		case l.to:
			for _, from := range r.Others(l.from) {
				connect(from, r, l)
			}
		}
	}
}

// find returns the resource of a type that a property names, by Ref or by name. One that deploys with r goes first.
func find(r *engine.Resource, node engine.Node, typeName string) *engine.Resource {
	var found *engine.Resource
	value := text(node)
	for _, other := range r.Others(typeName) {
		if other.IsRef(value) || value != "" && value == nameOf(other) && r.DeploysWith(other) {
			return other
		}
		if found == nil && value != "" && value == nameOf(other) && r.MayShareEnvironment(other) {
			found = other
		}
	}
	return found
}

// sameTarget reports whether two resources' properties of one name stand for the same resource.
func sameTarget(a, b *engine.Resource, property, typeName string) bool {
	left, right := a.Props().Get(property), b.Props().Get(property)
	if target := find(a, left, typeName); target != nil {
		return target == find(b, right, typeName)
	}
	return text(left) != "" && text(left) == text(right) && a.DeploysWith(b)
}

func checkLinks(r *engine.Resource) {
	for _, l := range links {
		node := r.Props().Get(l.path...)
		if l.from != r.Type() || !node.IsKnown() {
			continue
		}
		// Two stacks may be meant for different accounts, so this is not added unasked.
		if target := find(r, node, l.to); target != nil && !r.DeploysWith(target) && !dependsOn(r.Stack(), target.Stack()) {
			r.Warnf(ruleOrder, node.Path, "%s names %s, and nothing deploys that stack first; pass its Ref(), or add a dependency between the stacks", node, target.Path())
		}
	}
	if r.Type() == entitlementType || nameOf(r) == "" {
		return
	}
	for _, other := range r.Others(r.Type()) {
		if other == r {
			return
		}
		if nameOf(other) == nameOf(r) && r.DeploysWith(other) && r.IsUnconditional() && other.IsUnconditional() {
			node := r.Props().Get(nameProperty[r.Type()])
			r.Errorf(ruleDuplicate, node.Path, "%s is also the name of %s; choose another", node, other.Path())
		}
	}
}

func dependsOn(stack, target awscdk.Stack) bool {
	if parent := target.NestedStackParent(); parent != nil {
		return dependsOn(stack, parent)
	}
	if parent := stack.NestedStackParent(); parent != nil {
		return dependsOn(parent, target)
	}
	return slices.ContainsFunc(*stack.Dependencies(), func(next awscdk.Stack) bool {
		return next.Node() == target.Node() || dependsOn(next, target)
	})
}
