"""Gates that judge each change to the office by the policy in force."""
