"""Whole instruments: how their articles hang together, and which could govern a request."""
