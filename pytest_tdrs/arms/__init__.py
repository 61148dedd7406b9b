"""Whatever reads a pack. No arm can see the key."""
