// L2gen generates typed Go constructs for AWS CDK from the CloudFormation resource spec.
// Run `l2gen --help` for its commands.
package main

import (
	"os"

	"github.com/l2gen/l2gen/generator/internal/cli"
)

func main() { os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr)) }
