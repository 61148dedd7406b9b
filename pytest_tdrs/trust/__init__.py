"""TDRS, the default task: reading trust distribution requests."""
