package main

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/aws/aws-cdk-go/awscdk/v2"

	"github.com/l2gen/l2gen/constructs/cfn/cfntest"
)

func TestSnapshot(t *testing.T) {
	result := cfntest.Snapshot(t, newStack(awscdk.NewApp(nil), setupYAML))
	result.WantClean(t)
	scan, _ := json.Marshal(result.Resources("AWS::SSM::Association")["ScanA854D402"])
	if !strings.Contains(string(scan), `"Parameters":{"Operation":["Scan"]}`) {
		t.Errorf("the parameters are not bare lists: %s", scan)
	}
}
