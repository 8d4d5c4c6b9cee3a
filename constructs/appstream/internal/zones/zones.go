// Package zones carries what the VPC helper learns to the rules, which see only ids.
package zones

// OfSubnet maps a subnet's id to its availability zone. Either may be a token.
var OfSubnet = map[string]string{}
