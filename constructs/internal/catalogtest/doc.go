// Package catalogtest holds the tests of what is generated for every service: ARNs, grants, metrics, handles,
// tag shapes and adapters.
package catalogtest
