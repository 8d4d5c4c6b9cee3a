// Package cfn holds the values that generated constructs take, and the way to waive a check.
//
// Strings, lists and maps are plain Go values, and CDK's string and list tokens pass through them.
// Numbers and booleans are a [Value], because Go cannot otherwise tell 0 from unset, nor hold a token in
// an integer.
//
// A constructor never panics on a mistake. All mistakes are reported together at synth, each under the
// id of a rule, which [Waive] can lift.
package cfn
