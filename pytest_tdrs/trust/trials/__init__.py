"""Pure changes to a pack, under which its reading must not change."""
