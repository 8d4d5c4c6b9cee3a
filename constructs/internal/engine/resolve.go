package engine

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// resolve returns a tree with its tokens as they will stand in the stack's template. Only the tokens
// travel to CDK, all in one call.
func (s *stackState) resolve(tree Object) Object {
	plain, tokens := sendable(tree), Object{}
	transform(plain, func(node any) (any, bool) {
		if !needsResolving(node) {
			return nil, false
		}
		tokens[strconv.Itoa(len(tokens))] = node
		return node, true
	})
	var resolved Object
	if len(tokens) > 0 {
		resolved, _ = s.stack.Resolve(tokens).(Object)
	}
	next := 0
	result, _ := transform(plain, func(node any) (any, bool) {
		if !needsResolving(node) {
			return nil, false
		}
		value := resolved[strconv.Itoa(next)]
		next++
		return value, true
	}).(Object)
	return result
}

// Resolved returns the node as it will stand in the template, where a lazy value has become a literal.
func (r *Resource) Resolved(node Node) Node {
	if node.IsSet() {
		node.Value = r.stack.resolve(Object{"value": node.Value})["value"]
	}
	return node
}

var subVariable = regexp.MustCompile(`\$\{([^!}][^}]*)\}`)

// deployTimeValue returns the path of the first value in a resolved tree that can differ between two
// deployments of one template to one stack. Pseudo parameters cannot.
func deployTimeValue(node Node) (path string, found bool) {
	switch value := node.Value.(type) {
	case string:
		return node.Path, strings.Contains(value, dynamicReference)
	case Object:
		if name, argument, ok := intrinsic(value); ok {
			return node.Path, isDeployTimeCall(name, argument)
		}
	}
	for _, item := range node.Items() {
		if path, found := deployTimeValue(item); found {
			return path, true
		}
	}
	return "", false
}

func isDeployTimeCall(name string, argument any) bool {
	switch name {
	case "Ref":
		target, _ := argument.(string)
		return !strings.HasPrefix(target, "AWS::")
	case "Fn::Sub":
		if subNeedsReference(argument) {
			return true
		}
	case "Fn::Join", "Fn::Select", "Fn::Split", "Fn::Base64", "Fn::Cidr", "Fn::ToJsonString", "Fn::Length":
	default:
		return true
	}
	_, found := deployTimeValue(Node{Value: argument})
	return found
}

func subNeedsReference(argument any) bool {
	template, _ := argument.(string)
	var variables Object
	if pair, ok := argument.([]any); ok && len(pair) == 2 {
		template, _ = pair[0].(string)
		variables, _ = pair[1].(Object)
	}
	return slices.ContainsFunc(subVariable.FindAllStringSubmatch(template, -1), func(match []string) bool {
		return !strings.HasPrefix(match[1], "AWS::") && variables[match[1]] == nil
	})
}
