"""Loading and checking packs and their key."""
