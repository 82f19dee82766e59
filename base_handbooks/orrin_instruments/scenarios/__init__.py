"""The jobs of the People Desk at Orrin Instruments."""
