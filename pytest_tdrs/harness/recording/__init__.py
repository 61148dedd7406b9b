"""Calling models. An arm has a `session` for each pack, and a run has one `recorder`."""
