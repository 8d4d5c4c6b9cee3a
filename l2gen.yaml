version: 1
spec: node_modules/@aws-cdk/aws-service-spec
out: constructs
documents:
  - {file: internal/ssmdoc/aws/*.yaml, package: ssm, namedByFile: true}
