package main

import (
	"reflect"
	"strings"
	"testing"

	"github.com/aws/aws-cdk-go/awscdk/v2"

	"github.com/l2gen/l2gen/constructs/cfn/cfntest"
)

func TestEditOfTheScriptReplacesOnlyTheDocument(t *testing.T) {
	before := cfntest.Synth(t, newStack(awscdk.NewApp(nil), "rotate.sh"))
	after := cfntest.Synth(t, newStack(awscdk.NewApp(nil), "testdata/rotate.sh"))
	before.WantClean(t)
	before.MatchSnapshot(t, "testdata/before.json")
	after.MatchSnapshot(t, "testdata/after.json")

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
