version: 1
spec: node_modules/@aws-cdk/aws-service-spec
out: constructs
services: [appstream, ssm]
