"""Calling models: providers, cassettes and spend."""
