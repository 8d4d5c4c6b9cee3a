package cfn

import (
	"github.com/aws/constructs-go/constructs/v10"

	"github.com/l2gen/l2gen/constructs/internal/engine"
)

// Waive lifts the rule with that id, error or warning, for scope and every construct below it. The id
// ends each message. Follow it with a colon and a property to lift the rule only there, as in
// "pattern:VpcConfig.SubnetIds".
//
// The reason is required, and is recorded in the cloud assembly's metadata.
func Waive(scope constructs.IConstruct, id, reason string) { engine.Waive(scope, id, reason) }
