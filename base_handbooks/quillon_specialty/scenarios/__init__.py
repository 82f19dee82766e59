"""The four runs of the service desk at Quillon Specialty Underwriters."""
