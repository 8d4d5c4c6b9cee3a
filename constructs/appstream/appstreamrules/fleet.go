package appstreamrules

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/aws/aws-cdk-go/awscdk/v2"

	"github.com/l2gen/l2gen/constructs/appstream/internal/zones"
	"github.com/l2gen/l2gen/constructs/internal/engine"
)

func checkFleet(r *engine.Resource) {
	const mostWithDefaultInternet = 100
	props := r.Props()
	node := props.Get("VpcConfig", "SubnetIds")
	if subnets, known := node.List(); known && props.Get("FleetType").Is("ELASTIC") {
		distinct := map[string]bool{}
		for _, subnet := range subnets {
			distinct[cmp.Or(zones.OfSubnet[text(subnet)], text(subnet), subnet.Path)] = true
		}
		if len(distinct) < 2 {
			r.Errorf(ruleSubnets, node.Path, "has %d in one availability zone, and an elastic fleet needs two zones; add a subnet in another", len(subnets))
		}
	}
	instances := props.Get("ComputeCapacity", "DesiredInstances")
	if count, _ := instances.Number(); count > mostWithDefaultInternet && props.Get("EnableDefaultInternetAccess").Is("true") {
		r.Errorf(ruleInternet, instances.Path, "%s is over the %d that default internet access allows; use a NAT gateway instead", instances, mostWithDefaultInternet)
	}
	checkRole(r, props.Get("IamRoleArn"))
}

// checkRole reads the trust policy of a role that the app defines.
func checkRole(r *engine.Resource, node engine.Node) {
	if !engine.HasToken(text(node)) {
		return
	}
	reference, ok := awscdk.Tokenization_Reverse(text(node), &awscdk.ReverseOptions{FailConcat: new(false)}).(awscdk.Reference)
	if !ok {
		return
	}
	role, ok := reference.Target().(interface {
		awscdk.CfnResource
		AssumeRolePolicyDocument() any
	})
	if !ok {
		return
	}
	policy := fmt.Sprint(role.Stack().Resolve(role.AssumeRolePolicyDocument()))
	if !strings.Contains(policy, "appstream.") && !strings.Contains(policy, "Service:map[") {
		r.Errorf(ruleRole, node.Path, "the role %s does not trust appstream.amazonaws.com; make that service principal its AssumedBy", *role.Node().Path())
	}
}
