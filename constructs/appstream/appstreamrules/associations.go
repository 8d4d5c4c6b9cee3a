package appstreamrules

import (
	"slices"
	"strings"

	"github.com/l2gen/l2gen/constructs/internal/engine"
)

func checkFleetAssociation(r *engine.Resource) {
	fleetName, stackName := r.Props().Get("FleetName"), r.Props().Get("StackName")
	fleet, stack := find(r, fleetName, fleetType), find(r, stackName, stackType)
	// An existing fleet may be called what a stack is, so a name alone is no proof while the other end is right.
	if wrong := find(r, fleetName, stackType); wrong != nil && fleet == nil && (stack == nil || !fleetName.IsKnown()) && text(fleetName) != text(stackName) {
		r.Errorf(ruleSwapped, fleetName.Path, "names the stack %s; swap FleetName and StackName, or use AssociateFleet", wrong.Path())
	} else if wrong := find(r, stackName, fleetType); wrong != nil && stack == nil && (fleet == nil || !stackName.IsKnown()) {
		r.Errorf(ruleSwapped, stackName.Path, "names the fleet %s; swap FleetName and StackName, or use AssociateFleet", wrong.Path())
	}
	for _, other := range r.Others(fleetAssociationType) {
		if other == r {
			break
		}
		if sameTarget(r, other, "StackName", stackType) && r.IsUnconditional() && other.IsUnconditional() {
			r.Errorf(ruleSecondFleet, fleetName.Path, "%s would be the stack's second fleet, after that of %s; a stack takes one, so make another stack",
				describeName(fleetName, fleet), other.Path())
		}
	}
	if fleet != nil && stack != nil {
		checkPlatform(r, fleet, stack)
	}
}

func describeName(node engine.Node, target *engine.Resource) string {
	if target != nil {
		return target.Path()
	}
	return node.String()
}

func checkPlatform(r, fleet, stack *engine.Resource) {
	platform, known := fleet.Props().Get("Platform").Text()
	if !known || strings.HasPrefix(platform, "WINDOWS") || !fleet.Props().Get("FleetType").Is("ELASTIC") {
		return
	}
	if slices.ContainsFunc(stack.Props().Get("StorageConnectors").Items(), func(connector engine.Node) bool {
		return connector.Get("ConnectorType").Is("GOOGLE_DRIVE", "ONE_DRIVE")
	}) {
		r.Errorf(ruleWindows, "FleetName", "%s runs %s, and the stack's drive connector needs Windows; drop the connector", fleet.Path(), platform)
	}
	if stack.Props().Get("ApplicationSettings", "Enabled").Is("true") {
		r.Errorf(ruleWindows, "FleetName", "%s runs %s, and the stack's ApplicationSettings need Windows; turn them off", fleet.Path(), platform)
	}
}

func checkUserAssociation(r *engine.Resource) {
	node := r.Props().Get("UserName")
	exact := find(r, node, userType)
	for _, user := range r.Others(userType) {
		if user.IsRef(text(node)) {
			r.Errorf(ruleUserName, node.Path, "is the Ref of %s, which is the name and the authentication type joined; give the name, or use AddUser", user.Path())
		} else if exact == nil && strings.EqualFold(text(node), nameOf(user)) && r.DeploysWith(user) {
			r.Errorf(ruleUserName, node.Path, "%s differs in case from the user %q, and names are case-sensitive; spell it the same", node, nameOf(user))
		}
	}
	for _, association := range r.Others(fleetAssociationType) {
		fleet := find(association, association.Props().Get("FleetName"), fleetType)
		if fleet != nil && sameTarget(r, association, "StackName", stackType) && fleet.IsPresent(fleet.Props().Get("DomainJoinInfo")) {
			r.Errorf(rulePoolUser, node.Path, "%s is a pool user, and the stack's fleet %s is joined to a domain; let users sign in through SAML instead", node, fleet.Path())
		}
	}
}
