"""Graders, tallies, statistics, baselines and gates."""
