parameters:
  action:
    {type: String, default: "", secondHand: true, allowedValues: [configure, configure (append), configure (remove), start, status, stop]}
  mode: {type: String, default: "", secondHand: true, allowedValues: [auto, ec2, onPremise]}
  optionalConfigurationSource: {type: String, default: "", secondHand: true, allowedValues: [all, default, ssm]}
  optionalConfigurationLocation: {type: String, default: "", description: The name of a Parameter Store parameter.}
  optionalRestart: {type: String, default: "", secondHand: true, allowedValues: ["no", "yes"]}
