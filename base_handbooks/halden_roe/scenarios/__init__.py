"""The jobs of the payables desk at Halden & Roe."""
