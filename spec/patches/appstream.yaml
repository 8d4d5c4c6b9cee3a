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

  - id: appstream-entitlement-association-rules
    resource: AWS::AppStream::ApplicationEntitlementAssociation
    rules: appstream
    reason: &ordering A name given as text brings no dependency with it.
    source: &guide The AppStream administration guide.

  - id: appstream-application-association-rules
    resource: AWS::AppStream::ApplicationFleetAssociation
    rules: appstream
    reason: *ordering
    source: *guide

  - id: appstream-directory-rules
    resource: AWS::AppStream::DirectoryConfig
    rules: appstream
    reason: *ordering
    source: *guide

  - id: appstream-entitlement-rules
    resource: AWS::AppStream::Entitlement
    rules: appstream
    reason: *ordering
    source: *guide

  - id: appstream-image-builder-rules
    resource: AWS::AppStream::ImageBuilder
    rules: appstream
    reason: *ordering
    source: *guide

  - id: appstream-app-block-packaging
    resource: AWS::AppStream::AppBlock
    property: PackagingType
    enum: [APPSTREAM2, CUSTOM]
    reason: &values The schema does not list the values.
    source: &model AWS's model of the AppStream API, appstream/2016-12-01.

  - id: appstream-entitlement-visibility
    resource: AWS::AppStream::Entitlement
    property: AppVisibility
    enum: [ALL, ASSOCIATED]
    reason: *values
    source: *model

  - id: appstream-directory-certificate-status
    resource: AWS::AppStream::DirectoryConfig
    property: CertificateBasedAuthProperties.Status
    enum: [DISABLED, ENABLED, ENABLED_NO_DIRECTORY_LOGIN_FALLBACK]
    reason: *values
    source: *model

  - id: appstream-image-builder-name
    resource: AWS::AppStream::ImageBuilder
    property: Name
    limits: {pattern: '^[a-zA-Z0-9][a-zA-Z0-9_.-]{0,100}$'}
    fix: use up to 101 letters, digits, _, - and dots, a letter or digit first
    reason: &limit The service refuses other values, and the schema does not say so.
    source: *model

  - id: appstream-image-builder-endpoint-type
    resource: AWS::AppStream::ImageBuilder
    property: AccessEndpoints.EndpointType
    enum: [STREAMING]
    limits: {values: [STREAMING]}
    reason: *values
    source: *model

  - id: appstream-app-block-builder-name
    resource: AWS::AppStream::AppBlockBuilder
    property: Name
    limits: {pattern: '^[a-zA-Z0-9][a-zA-Z0-9_.-]{0,100}$'}
    fix: use up to 101 letters, digits, _, - and dots, a letter or digit first
    reason: *limit
    source: *model

  - id: appstream-app-block-builder-endpoint-type
    resource: AWS::AppStream::AppBlockBuilder
    property: AccessEndpoints.EndpointType
    enum: [STREAMING]
    limits: {values: [STREAMING]}
    reason: *values
    source: *model
