package engine

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/aws/aws-cdk-go/awscdk/v2"
)

// Templates are how generated code spells an ARN, a metric's dimension or a stock reference. Their
// variables are ${Partition}, ${Region}, ${Account}, ${Ref}, ${Ref:index}, ${Attr:name} and ${Prop:name},
// and ${Name} for an existing resource.
var templateVariable = regexp.MustCompile(`/?\$\{([A-Za-z]+)(?::([^}]+))?\}`)

func expand(template string, stack awscdk.Stack, lookup func(kind, argument string) string) string {
	return templateVariable.ReplaceAllStringFunc(template, func(match string) string {
		groups := templateVariable.FindStringSubmatch(match)
		var value string
		switch groups[1] {
		case "Partition":
			value = *stack.Partition()
		case "Region":
			value = *stack.Region()
		case "Account":
			value = *stack.Account()
		default:
			value = lookup(groups[1], groups[2])
		}
		if strings.HasPrefix(match, "/") {
			return "/" + strings.TrimPrefix(value, "/") // a name that is a path brings its own slash
		}
		return value
	})
}

// Expand fills in a template from the resource.
func (r *Resource) Expand(template string) string {
	return expand(template, r.Stack(), func(kind, argument string) string {
		switch {
		case kind == "Attr":
			return r.Attribute(argument)
		case kind == "Prop":
			node := r.Props().Get(argument)
			if text, isString := node.Value.(string); isString {
				return text
			}
			if text, ok := node.Text(); ok || !node.IsSet() || node.Value == (Invalid{}) {
				return text
			}
			return *awscdk.Token_AsString(sendable(node.Value), nil)
		case argument != "":
			index, _ := strconv.ParseFloat(argument, 64)
			return *awscdk.Fn_Select(&index, awscdk.Fn_Split(new("|"), new(r.Ref()), nil))
		}
		return r.Ref()
	})
}
