version: 1
patches:
  - id: dynamodb-table-key-schema
    resource: AWS::DynamoDB::Table
    property: KeySchema
    type: list<KeySchema>
    reason: The spec also admits a retired form as an object, which would make the field untyped.
    source: DeprecatedKeySchema in the registry schema of AWS::DynamoDB::Table.
