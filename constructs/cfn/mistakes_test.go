package cfn_test

import (
	"fmt"
	"runtime"
	"testing"

	"github.com/aws/aws-cdk-go/awscdk/v2"
	"github.com/aws/constructs-go/constructs/v10"

	"github.com/l2gen/l2gen/constructs/cfn"
	"github.com/l2gen/l2gen/constructs/cfn/cfntest"
	"github.com/l2gen/l2gen/constructs/internal/synthtest"
	"github.com/l2gen/l2gen/constructs/ssm"
)

func TestAllMistakesAreReportedWithTheirPlace(t *testing.T) {
	stack := synthtest.Stack(t)
	_, _, line, _ := runtime.Caller(0)
	ssm.NewParameter(stack, "Nil", nil)
	ssm.NewPatchBaseline(awscdk.NewNestedStack(stack, new("Nested"), nil), "Slip", &ssm.PatchBaselineProps{OperatingSystem: "UBUNTO"})
	ssm.NewResourceDataSync(stack, "Deep", &ssm.ResourceDataSyncProps{SyncName: "s", SyncSource: &ssm.ResourceDataSync_SyncSource{SourceType: "t"}})

	result := cfntest.Synth(t, stack)
	at := func(offset int) string { return fmt.Sprintf(": mistakes_test.go:%d: ", line+offset) }
	result.WantError(t, "Test/Nil"+at(1)+"Type: is required and missing; set it [required]")
	result.WantError(t, "Test/Nil"+at(1)+"Value: is required")
	result.WantError(t, "Test/Nested/Slip"+at(2)+"Name: is required")
	result.WantWarning(t, "Test/Nested/Slip"+at(2)+`OperatingSystem: "UBUNTO"`, `did you mean "UBUNTU"? [enum]`)
	result.WantError(t, "Test/Deep"+at(3)+"SyncSource.SourceRegions: is required")
	if len(result.Errors) != 4 || len(result.Warnings) != 1 {
		t.Errorf("want 4 errors and 1 warning, got %v and %v", result.Errors, result.Warnings)
	}
}

func TestWaivers(t *testing.T) {
	waiving := func(id string) func(awscdk.Stack) {
		return func(stack awscdk.Stack) {
			group := constructs.NewConstruct(stack, new("Group"))
			ssm.NewParameter(group, "P", &ssm.ParameterProps{Type: ssm.Parameter_Type_STRING})
			cfn.Waive(group, id, "the service has a default")
		}
	}
	synthtest.Run(t, []synthtest.Case{
		{Name: "rule", Build: waiving("required")},
		{Name: "id as CDK prints it", Build: waiving("Annotation::required")},
		{Name: "one property", Build: waiving("required:Value")},
		{Name: "another property", Build: waiving("required:Val"), Error: "Value: is required"},
		{Name: "another rule", Build: waiving("enum"), Error: "Value: is required"},
		{Name: "warning, on the app", Build: func(stack awscdk.Stack) {
			cfn.Waive(stack.Node().Root(), "enum", "newer than the spec")
			ssm.NewParameter(stack, "P", &ssm.ParameterProps{Type: "Newer", Value: "v"})
		}},
		{Name: "sibling", Error: "Test/Other: ", Build: func(stack awscdk.Stack) {
			waiving("required")(stack)
			ssm.NewParameter(stack, "Other", nil)
		}},
		{Name: "no reason", Build: func(stack awscdk.Stack) { cfn.Waive(stack, "required", " ") }, Error: "mistakes_test.go … reason … [waiver]"},
	})
}

func TestBadIDsDoNotPanic(t *testing.T) {
	synthtest.Run(t, []synthtest.Case{
		{Name: "empty", Build: func(stack awscdk.Stack) { newBaseline(stack, "") }, Error: "the id is empty … [construct-id]"},
		{Name: "taken", Error: `already has a construct with the id "B"`, Build: func(stack awscdk.Stack) {
			newBaseline(stack, "B")
			newBaseline(stack, "B")
		}},
	})
}
