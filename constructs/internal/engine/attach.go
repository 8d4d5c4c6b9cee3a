package engine

import (
	"sync"

	"github.com/aws/aws-cdk-go/awscdk/v2"
)

// CDK asks a resource for its tag manager four times, and twice more for each tag in scope. Answered from Go, those
// round trips take longer than the rest of synthesis, so the manager is made a property of the JavaScript object.
// jsii cannot add a property, but addOverride can: it walks into any object on its path, and assigns the last key.

// tagAttacher returns a resource outside the user's app, whose overrides serve as that path. CDK does not promise
// this behaviour, so it is tried once. The result is nil if it fails, and then the child answers from Go.
var tagAttacher = sync.OnceValue(func() awscdk.CfnResource {
	defer func() { _ = recover() }()
	stack := awscdk.NewStack(awscdk.NewApp(&awscdk.AppProps{AutoSynth: new(false)}), new("Scratch"), nil)
	props := &awscdk.CfnResourceProps{Type: new("L2gen::Scratch::Resource")}
	attacher, probe := awscdk.NewCfnResource(stack, new("Attacher"), props), awscdk.NewCfnResource(stack, new("Probe"), props)
	attachTags(attacher, probe, awscdk.NewTagManager(awscdk.TagType_MAP, props.Type, nil, nil))
	if !*awscdk.TagManager_IsTaggableV2(probe) {
		return nil
	}
	return attacher
})

func attachTags(attacher, resource awscdk.CfnResource, tags awscdk.TagManager) {
	forwardOverride(attacher, "resource", resource)
	forwardOverride(attacher, "resource.cdkTagManager", tags)
}
