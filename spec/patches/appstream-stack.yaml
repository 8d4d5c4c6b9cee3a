version: 1
patches:
  - id: appstream-stack-rules
    resource: AWS::AppStream::Stack
    rules: appstream
    reason: &rules These rules span resources, or change what is sent.
    source: &guide The AppStream administration guide.

  - id: appstream-stack-name
    resource: AWS::AppStream::Stack
    property: Name
    limits: {pattern: '^[a-zA-Z0-9][a-zA-Z0-9_.-]{0,100}$'}
    fix: use up to 101 letters, digits, _, - and dots, a letter or digit first
    reason: &limit The service refuses other values, and the schema does not say so.
    source: &model AWS's model of the AppStream API, appstream/2016-12-01.

  - id: appstream-stack-display-name
    resource: AWS::AppStream::Stack
    property: DisplayName
    limits: {maxLength: 100}
    reason: *limit
    source: *model

  - id: appstream-stack-description
    resource: AWS::AppStream::Stack
    property: Description
    limits: {maxLength: 256}
    reason: *limit
    source: *model

  - id: appstream-stack-tags
    resource: AWS::AppStream::Stack
    property: Tags
    limits: {maxItems: 50}
    reason: *limit
    source: *model

  - id: appstream-stack-urls
    resource: AWS::AppStream::Stack
    property: [FeedbackURL, RedirectURL]
    limits: {maxLength: 1000}
    reason: *limit
    source: *model

  - id: appstream-stack-embed-hosts
    resource: AWS::AppStream::Stack
    property: EmbedHostDomains
    limits:
      maxItems: 20
      maxLength: 128
      pattern: '^([a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?\.)+[a-z0-9][a-z0-9-]{0,61}[a-z0-9]$'
    fix: give up to 20 host names, in lower case and of at most 128 characters
    reason: *limit
    source: *model

  - id: appstream-stack-protocol
    resource: AWS::AppStream::Stack
    property: StreamingExperienceSettings.PreferredProtocol
    enum: [TCP, UDP]
    limits: {values: [TCP, UDP]}
    reason: &values The schema does not list the values.
    source: *model

  - id: appstream-stack-actions
    resource: AWS::AppStream::Stack
    property: UserSettings.Action
    enum: [AUTO_TIME_ZONE_REDIRECTION, CLIPBOARD_COPY_FROM_LOCAL_DEVICE, CLIPBOARD_COPY_TO_LOCAL_DEVICE,
      DOMAIN_PASSWORD_SIGNIN, DOMAIN_SMART_CARD_SIGNIN, FILE_DOWNLOAD, FILE_UPLOAD, PRINTING_TO_LOCAL_DEVICE]
    reason: *values
    source: *model

  - id: appstream-stack-permission
    resource: AWS::AppStream::Stack
    property: UserSettings.Permission
    enum: [DISABLED, ENABLED]
    limits: {values: [DISABLED, ENABLED]}
    reason: *values
    source: *model

  - id: appstream-stack-clipboard-length
    resource: AWS::AppStream::Stack
    property: UserSettings.MaximumLength
    limits: {min: 1, max: 20971520}
    reason: *limit
    source: The API reference for UserSetting.

  - id: appstream-stack-clipboard
    resource: AWS::AppStream::Stack
    property: UserSettings
    relation:
      when: {MaximumLength: []}
      allow:
        Action: [CLIPBOARD_COPY_FROM_LOCAL_DEVICE, CLIPBOARD_COPY_TO_LOCAL_DEVICE]
        Permission: ENABLED
    fix: leave MaximumLength out
    reason: Only an enabled clipboard has a length.
    source: The API reference for UserSetting.

  - id: appstream-stack-connector-type
    resource: AWS::AppStream::Stack
    property: StorageConnectors.ConnectorType
    enum: [GOOGLE_DRIVE, HOMEFOLDERS, ONE_DRIVE]
    reason: *values
    source: *model

  - id: appstream-stack-connector-identifier
    resource: AWS::AppStream::Stack
    property: StorageConnectors.ResourceIdentifier
    readOnly: true
    reason: The service fills it in, and a value in the template shows as a change on every update.
    source: https://github.com/hashicorp/terraform-provider-aws/issues/28786

  - id: appstream-stack-domains
    resource: AWS::AppStream::Stack
    property: StorageConnectors.Domains
    limits: {maxItems: 50, minLength: 1, maxLength: 64}
    reason: *limit
    source: *model

  - id: appstream-stack-many-domains
    resource: AWS::AppStream::Stack
    property: StorageConnectors.Domains
    limits: {maxItems: 10}
    level: warning
    reason: The guide allows fewer than the API.
    source: *guide

  - id: appstream-stack-drive-domains
    resource: AWS::AppStream::Stack
    property: StorageConnectors
    relation: {when: {ConnectorType: [GOOGLE_DRIVE, ONE_DRIVE]}, require: Domains}
    reason: A drive belongs to at least one domain.
    source: *guide

  - id: appstream-stack-home-folder-domains
    resource: AWS::AppStream::Stack
    property: StorageConnectors
    relation: {when: {ConnectorType: HOMEFOLDERS}, forbid: Domains}
    level: warning
    reason: Home folders use no domains.
    source: *guide

  - id: appstream-stack-settings-group
    resource: AWS::AppStream::Stack
    property: ApplicationSettings.SettingsGroup
    limits: {maxLength: 100}
    reason: *limit
    source: *model

  - id: appstream-stack-endpoints
    resource: AWS::AppStream::Stack
    property: AccessEndpoints
    limits: {maxItems: 4}
    reason: *limit
    source: *model

  - id: appstream-stack-endpoint-type
    resource: AWS::AppStream::Stack
    property: AccessEndpoints.EndpointType
    enum: [STREAMING]
    limits: {values: [STREAMING]}
    reason: *values
    source: *model

  - id: appstream-stack-empty-blocks
    resource: AWS::AppStream::Stack
    property: [AccessEndpoints, ApplicationSettings, AttributesToDelete, EmbedHostDomains, StorageConnectors,
      StorageConnectors.Domains, StreamingExperienceSettings, UserSettings]
    omitEmpty: true
    reason: &empty An empty block says nothing, and the service refuses some.
    source: *model

  - id: appstream-fleet-association-rules
    resource: AWS::AppStream::StackFleetAssociation
    rules: appstream
    identifier: [FleetName, StackName]
    hazards:
      exclusive:
        property: StackName
        fix: a stack has one fleet, so remove the association in one deployment and add the new one in the next
    reason: The new association is created before the old one is deleted, and a stack takes only one.
    source: *guide

  - id: appstream-fleet-association-names
    resource: AWS::AppStream::StackFleetAssociation
    property: [FleetName, StackName]
    update: replace
    limits: {pattern: '^[a-zA-Z0-9][a-zA-Z0-9_.-]{0,100}$'}
    fix: use up to 101 letters, digits, _, - and dots, a letter or digit first
    reason: The type has no update handler, although the database says that these change in place.
    source: The registry schema of AWS::AppStream::StackFleetAssociation.
