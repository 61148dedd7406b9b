"""Recorded calls on disk: the file, what matches it, and what may be reused."""
