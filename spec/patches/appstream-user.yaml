version: 1
patches:
  - id: appstream-user-rules
    resource: AWS::AppStream::User
    rules: appstream
    reason: &rules These rules span resources, or change what is sent.
    source: The API reference for CreateUser.

  - id: appstream-user-name
    resource: AWS::AppStream::User
    property: UserName
    limits: {maxLength: 128, pattern: '^[^@\s]+@[^@\s]+$'}
    fix: give an e-mail address of at most 128 characters
    reason: &limit The service refuses other values, and the schema does not say so.
    source: The API reference for CreateUser.

  - id: appstream-user-personal-names
    resource: AWS::AppStream::User
    property: [FirstName, LastName]
    limits: {pattern: '^[A-Za-z0-9_\-\s]+$'}
    fix: leave out accents and apostrophes
    reason: *limit
    source: &model AWS's model of the AppStream API, appstream/2016-12-01.

  - id: appstream-user-authentication
    resource: AWS::AppStream::User
    property: AuthenticationType
    enum: [USERPOOL]
    limits: {values: [USERPOOL]}
    reason: The API's enum has more values, but only this one is taken.
    source: The API reference for CreateUser.

  - id: appstream-user-message
    resource: AWS::AppStream::User
    property: MessageAction
    enum: [RESEND, SUPPRESS]
    limits: {values: [RESEND, SUPPRESS]}
    reason: &values The schema does not list the values.
    source: *model

  - id: appstream-user-resend
    resource: AWS::AppStream::User
    relation: {when: {MessageAction: RESEND}, forbid: [FirstName, LastName]}
    reason: Resending takes no names.
    source: The API reference for CreateUser.

  - id: appstream-user-association-rules
    resource: AWS::AppStream::StackUserAssociation
    rules: appstream
    reason: *rules
    source: The API reference for BatchAssociateUserStack.

  - id: appstream-user-association-authentication
    resource: AWS::AppStream::StackUserAssociation
    property: AuthenticationType
    enum: [USERPOOL]
    limits: {values: [USERPOOL]}
    reason: The API's enum has more values, but only this one is taken.
    source: The API reference for CreateUser.
