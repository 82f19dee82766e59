"""The four office jobs of Brackett Equipment Company."""
