"""The standard: rulebook, packs, the ladder and the recheck."""
