version: 1
patches:
  - id: ssm-association-parameters
    resource: AWS::SSM::Association
    property: Parameters
    type: map<list<string>>
    reason: >-
      Legacy specifications wrap each list in an object called ParameterValues, or leave the value untyped.
      The service takes only a bare list of strings for each parameter.
    source: https://github.com/aws/aws-cdk/issues/3092

  - id: ssm-document-name-property
    resource: AWS::SSM::Document
    property: Name
    formats: [legacy]
    add: true
    type: string
    update: replace
    reason: Early specifications lack the property that the hashed name goes into.
    source: The registry schema of AWS::SSM::Document.

  - id: ssm-document-content-type
    resource: AWS::SSM::Document
    property: Content
    type: any
    reason: Content may be text, which the legacy specification does not say.
    source: The registry schema of AWS::SSM::Document.

  - id: ssm-document-hashed-name
    resource: AWS::SSM::Document
    rules: ssm
    hashedName:
      property: Name
      # Frozen: a change to this list would rename, and so replace, deployed documents.
      properties: [Content, DocumentType, DocumentFormat, Attachments, Requires, TargetType, VersionName]
      maxLength: 128
      reservedPrefixes: [aws, amazon, amzn]
      offWhen: {UpdateMethod: NewVersion}
      deployTimeFix: declare a document parameter, and pass the value from the association
    reason: >-
      A change to any of these properties replaces the document, and CloudFormation cannot replace a
      resource under an unchanged name.
    source: https://github.com/aws-cloudformation/cloudformation-coverage-roadmap/issues/339
