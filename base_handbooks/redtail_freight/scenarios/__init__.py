"""The back-office jobs of Redtail Freight Services."""
