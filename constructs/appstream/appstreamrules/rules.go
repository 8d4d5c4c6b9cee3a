// Package appstreamrules holds the rules of AppStream that a schema cannot state. Generated code refers to it,
// so the rules hold also where the appstream package is generated into another module. Programs have no use
// for it.
package appstreamrules

import "github.com/l2gen/l2gen/constructs/internal/engine"

const (
	fleetType            = "AWS::AppStream::Fleet"
	stackType            = "AWS::AppStream::Stack"
	userType             = "AWS::AppStream::User"
	directoryType        = "AWS::AppStream::DirectoryConfig"
	entitlementType      = "AWS::AppStream::Entitlement"
	fleetAssociationType = "AWS::AppStream::StackFleetAssociation"
	userAssociationType  = "AWS::AppStream::StackUserAssociation"
)

// The rules' ids, which docs/rules.md explains.
const (
	ruleSubnets      = "appstream-subnets"
	ruleInternet     = "appstream-internet-access"
	ruleRole         = "appstream-role"
	ruleUserSettings = "appstream-user-settings"
	ruleDuplicate    = "appstream-duplicate-name"
	ruleOrder        = "appstream-stack-order"
	ruleSwapped      = "appstream-swapped-names"
	ruleSecondFleet  = "appstream-second-fleet"
	ruleWindows      = "appstream-windows-only"
	rulePoolUser     = "appstream-pool-user"
	ruleUserName     = "appstream-user-reference"
)

// For returns the rules of a resource type.
func For(typeName string) *engine.Rules {
	own := map[string]func(*engine.Resource){
		fleetType: checkFleet, stackType: checkStack, fleetAssociationType: checkFleetAssociation, userAssociationType: checkUserAssociation,
	}[typeName]
	rules := &engine.Rules{Created: addDependencies, Check: func(r *engine.Resource) {
		checkLinks(r)
		if own != nil {
			own(r)
		}
	}}
	if typeName == stackType {
		rules.Prepare = prepareStack
	}
	return rules
}
