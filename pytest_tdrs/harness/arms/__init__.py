"""Whatever reads a pack, for any task. No arm can see the key."""
