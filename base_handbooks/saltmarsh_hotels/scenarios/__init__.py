"""The jobs of the HR desk at Saltmarsh Hotels."""
