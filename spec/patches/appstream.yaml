version: 1
patches:
  - id: appstream-app-block-tags
    resource: AWS::AppStream::AppBlock
    tags: &plain-tags {property: Tags, shape: list}
    reason: &tags-reason The schema also admits the deprecated TagKey and TagValue, which hides that these are ordinary tags.
    source: deprecatedProperties in the registry schema of AWS::AppStream::AppBlock.

  - id: appstream-application-tags
    resource: AWS::AppStream::Application
    tags: *plain-tags
    reason: *tags-reason
    source: deprecatedProperties in the registry schema of AWS::AppStream::Application.
