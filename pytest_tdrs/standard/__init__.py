"""The standard: rulebook, packs, the ladder, the recheck and the cap."""
