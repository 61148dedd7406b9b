"""A folder of packs, and the rows of their key."""
