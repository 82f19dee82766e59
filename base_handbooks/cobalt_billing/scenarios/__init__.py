"""The jobs of the Account Specialist at Cobalt Practice Billing."""
