"""Typed settings, merged once."""
