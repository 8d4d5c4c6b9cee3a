package main

import (
	"reflect"
	"strings"
	"testing"

	"github.com/aws/aws-cdk-go/awscdk/v2"

	"github.com/l2gen/l2gen/constructs/cfn/cfntest"
	"github.com/l2gen/l2gen/constructs/cfn/plan"
)

func TestEditOfTheScriptReplacesOnlyTheDocument(t *testing.T) {
	before := cfntest.Synth(t, newStack(awscdk.NewApp(nil), "rotate.sh"))
	after := cfntest.Synth(t, newStack(awscdk.NewApp(nil), "testdata/rotate.sh"))
	before.WantClean(t)
	before.MatchSnapshot(t, "testdata/before.json")
	after.MatchSnapshot(t, "testdata/after.json")

	update, err := plan.Paths("testdata/before.json", "testdata/after.json")
	if err != nil || update.Fails() || len(update.Changes) != 2 {
		t.Fatalf("got %v, %v", update, err)
	}
	if association := update.Changes[0]; association.Action != plan.Update || association.Causes[0].Through != update.Changes[1].LogicalID {
		t.Errorf("the association does not follow the document:\n%s", update.Text())
	}

	const document = "AWS::SSM::Document"
	if before.Properties(t, document)["Name"] == after.Properties(t, document)["Name"] {
		t.Error("the document kept its name")
	}
	old, _ := before.Template["Resources"].(map[string]any)
	for id, resource := range after.Template["Resources"].(map[string]any) {
		if changed := !reflect.DeepEqual(old[id], resource); changed != strings.HasPrefix(id, "RotateDocument") {
			t.Errorf("%s: changed is %v", id, changed)
		}
	}
}
