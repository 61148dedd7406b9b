"""Tokens, prices, and the caps on a run."""
