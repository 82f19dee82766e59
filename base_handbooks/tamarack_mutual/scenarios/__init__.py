"""The four desk procedures of the Claims Operations Manual."""
