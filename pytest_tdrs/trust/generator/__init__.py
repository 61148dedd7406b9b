"""Synthetic packs, each printed from a plan that already holds its answer."""
