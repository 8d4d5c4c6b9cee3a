schemaVersion: "2.2"
description: Prepare a web server.
parameters:
  mode:
    type: String
    allowedValues: [fast, thorough]
mainSteps:
  - name: prepare
    action: aws:runShellScript
    inputs:
      runCommand:
        - /opt/web/prepare --mode {{ mode }}
