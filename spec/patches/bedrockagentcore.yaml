version: 1
patches:
  - id: bedrockagentcore-gateway-integers
    resource: AWS::BedrockAgentCore::Gateway
    formats: [database]
    property: ProtocolConfiguration.Mcp.SessionConfiguration.SessionTimeoutInSeconds
    type: integer
    reason: &integer The database says number, and the service takes no fraction.
    source: The registry schema of AWS::BedrockAgentCore::Gateway, August 2026.

  - id: bedrockagentcore-gateway-target-integers
    resource: AWS::BedrockAgentCore::GatewayTarget
    formats: [database]
    property:
      - TargetConfiguration.Http.Passthrough.StickinessConfiguration.Timeout
      - TargetConfiguration.Mcp.McpServer.ResourcePriority
    type: integer
    reason: *integer
    source: The registry schema of AWS::BedrockAgentCore::GatewayTarget, August 2026.
