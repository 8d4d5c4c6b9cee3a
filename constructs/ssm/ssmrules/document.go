package ssmrules

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/aws/aws-cdk-go/awscdk/v2"

	"github.com/l2gen/l2gen/constructs/internal/engine"
	"github.com/l2gen/l2gen/internal/ssmdoc"
)

const maxContentSize = 64 << 10

// document is a document's content under check.
type document struct {
	*engine.Resource
	content    engine.Node
	kind       string
	version    engine.Node
	parameters map[string]ssmdoc.Parameter // nil if they cannot be known
}

func readDocument(r *engine.Resource) document {
	props := r.Props()
	d := document{Resource: r, content: props.Get("Content"), kind: command, version: props.Get("Content", "schemaVersion")}
	if kind := props.Get("DocumentType"); !kind.IsUnset() {
		d.kind, _ = kind.Text()
	}
	declaring := d.content
	if text, isText := d.content.Text(); isText && d.kind != calendar { // from an override
		declaring.Value, _ = ssmdoc.Parse("", []byte(text))
	}
	declarations := declaring.Get("parameters")
	if object, ok := declaring.Value.(engine.Object); ok && (declarations.IsKnown() || declarations.IsUnset()) {
		d.parameters = ssmdoc.Parameters(object)
	}
	return d
}

func checkDocument(r *engine.Resource) {
	d := readDocument(r)
	d.checkName()
	d.checkFormat()
	d.checkSize()
	if _, isObject := d.content.Keys(); !isObject || schemaVersions[d.kind] == nil {
		return
	}
	d.checkSchema()
	if d.kind != packaged {
		d.checkDeclarations()
		d.checkReferences()
	}
	if d.kind != packaged && d.kind != session {
		d.checkSteps()
	}
}

func (d document) checkName() {
	node := d.Props().Get("Name")
	name, _ := node.Text()
	hashed, prefix := d.Name()
	if hashed != "" {
		node, name = engine.Node{Path: "NamePrefix", Value: prefix}, hashed
		if d.Cfn.CfnOptions().UpdateReplacePolicy() == awscdk.CfnDeletionPolicy_RETAIN {
			d.Warnf(ruleRetained, "", "a replaced document is retained, so going back to its content would fail on its name; "+
				"drop the removal policy, or use UpdateMethod NewVersion")
		}
	}
	if hasPrefixFold(name, "aws", "amazon", "amzn") {
		sure := hasPrefixFold(name, "aws-", "amazon", "amzn", "AWSEC2", "AWSConfigRemediation", "AWSSupport")
		errorIf(d.Resource, sure)(ruleReservedName, node.Path, "%s starts with aws, amazon or amzn, which AWS reserves; start it otherwise", node)
	}
}

func (d document) checkFormat() {
	format := d.Props().Get("DocumentFormat")
	_, isObject := d.content.Keys()
	switch {
	case isObject && format.Is("TEXT"):
		d.Errorf(ruleFormat, format.Path, "\"TEXT\" does not suit content that is an object; leave the format out")
	case format.Is("TEXT") && d.kind != calendar && d.kind != "":
		d.Warnf(ruleFormat, format.Path, "\"TEXT\" is for ChangeCalendar documents, and this is a %s one; leave the format out", d.kind)
	case d.kind == calendar && isObject:
		d.Errorf(ruleFormat, d.content.Path, "is an object, but a ChangeCalendar holds iCalendar text; give text that starts with BEGIN:VCALENDAR")
	case d.kind == calendar && format.Is("JSON", "YAML"):
		d.Errorf(ruleFormat, format.Path, "%s does not describe iCalendar text; leave the format out, or use TEXT", format)
	}
}

// sizes returns the content's size at its most compact, and as CloudFormation sends it.
func (d document) sizes() (least, sent int) {
	if text, isText := d.content.Value.(string); isText {
		return len(text), len(text)
	}
	size := func(indent string) int {
		var encoded strings.Builder
		encoder := json.NewEncoder(&encoded)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", indent)
		_ = encoder.Encode(d.content.Value) // what cannot be encoded counts as nothing
		return encoded.Len()
	}
	return size(""), size("  ")
}

func (d document) checkSize() {
	const fix = "move scripts to S3, for instance with ssmscript.New"
	if least, sent := d.sizes(); least > maxContentSize {
		d.Errorf(ruleSize, d.content.Path, "is %d bytes (%d KB), and SSM takes 64 KB; %s", least, least>>10, fix)
	} else if sent > maxContentSize {
		d.Warnf(ruleSize, d.content.Path, "is about %d bytes once CloudFormation indents it, and SSM takes 64 KB; %s", sent, fix)
	}
}

var schemaVersions = map[string][]string{
	command: {"1.2", "2.0", "2.2"}, policy: {"2.0", "2.2"}, automation: {"0.3"}, session: {"1.0"}, packaged: {"2.0"},
}

func (d document) checkSchema() {
	allowed, kind := schemaVersions[d.kind], d.Props().Get("DocumentType")
	fix := "use " + strings.Join(allowed, " or ")
	if kind.IsUnset() {
		fix += ", or set DocumentType"
	}
	switch version, known := d.version.Text(); {
	case d.version.IsUnset():
		d.Errorf(ruleSchema, d.version.Path, "is missing; %s", fix)
	case known && !slices.Contains(allowed, version):
		d.Errorf(ruleSchema, d.version.Path, "%s is no schema version of %s documents; %s", d.version, d.kind, fix)
	case version == "1.2" && d.Props().Get("UpdateMethod").Is("NewVersion"):
		d.Errorf(ruleSchema, d.version.Path, "\"1.2\" cannot be updated, so NewVersion would fail; use 2.2, or leave UpdateMethod out")
	case version == "2.2" && kind.IsUnset():
		d.Warnf(ruleSchema, kind.Path, "is missing, and SSM has been seen to need it with schema 2.2; set it to Command or Policy")
	}
}
