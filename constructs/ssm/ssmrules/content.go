package ssmrules

import (
	"cmp"

	"github.com/l2gen/l2gen/constructs/internal/engine"
	"github.com/l2gen/l2gen/internal/problem"
	"github.com/l2gen/l2gen/internal/ssmdoc"
)

// prepareDocument sends JSON or YAML text as an object, so that its layout never matters.
func prepareDocument(r *engine.Resource, properties engine.Object) {
	source, isText := properties["Content"].(engine.Text)
	if text, isString := properties["Content"].(string); isString {
		source, isText = engine.Text{Data: []byte(text)}, true
	}
	if !isText || r.Given().Get("DocumentFormat").Is("TEXT") {
		return
	}
	content, err := ssmdoc.Parse(cmp.Or(source.Source, "text"), source.Data)
	var problems problem.List
	problems.Add(err)
	for _, one := range problems {
		r.Errorf("ssm-content-syntax", "Content", "%v", one)
	}
	if object, ok := content.(engine.Object); ok && err == nil {
		properties["Content"] = object
	}
}
