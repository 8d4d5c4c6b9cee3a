# What is needed for ARNs, handles and metrics, beyond what the names in the spec settle.
version: 1
patches:
  - id: ssm-window-arn
    resource: AWS::SSM::MaintenanceWindow
    formats: [database]
    variables: {ResourceId: WindowId}
    reason: &variable The ARN is filled from a member of another name.
    source: &database CDK's service database, @aws-cdk/aws-service-spec 0.1.239.

  - id: ssm-ops-item-arn
    resource: AWS::SSM::OpsItem
    formats: [database]
    variables: {ResourceId: OpsItemId}
    reason: *variable
    source: *database

  - id: ssm-parameter-arn
    resource: AWS::SSM::Parameter
    formats: [database]
    attributes: {Arn: string}
    variables: {ParameterNameWithoutLeadingSlash: Name}
    reason: >-
      A handle's name fills the template. The resource's own ARN must come from the attribute, which earlier
      databases lack, because a Ref's leading slash cannot be trimmed.
    source: *database

  - id: ssm-patch-baseline-arn
    resource: AWS::SSM::PatchBaseline
    formats: [database]
    variables: {PatchBaselineIdResourceId: Id}
    reason: *variable
    source: *database

  - id: ssm-host-management-arn
    resource: AWS::SSM::DefaultHostManagementConfiguration
    formats: [database]
    variables: {Arn: SettingArn}
    reason: *variable
    source: *database

  - id: appstream-fleet-arn
    resource: AWS::AppStream::Fleet
    arnTemplate: arn:${Partition}:appstream:${Region}:${Account}:fleet/${FleetName}
    variables: {Fleet: Name}
    reason: The dimension Fleet holds the name. Only the database has the template.
    source: *database

  - id: appstream-stack-arn
    resource: AWS::AppStream::Stack
    formats: [registry]
    arnTemplate: arn:${Partition}:appstream:${Region}:${Account}:stack/${StackName}
    reason: The stack has no ARN attribute, and only the database has the template.
    source: *database

  - id: secretsmanager-secret-arn
    resource: AWS::SecretsManager::Secret
    formats: [database]
    variables: {Arn: Id}
    reason: A secret's Id, which Ref returns, is its whole ARN.
    source: The Secret construct of aws-cdk-lib 2.277.0, which grants on the Ref.
