"""Compare two handbooks or bases, and derive the mutation spec between them."""
