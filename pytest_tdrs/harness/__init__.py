"""Runs any eval. It knows neither trusts nor pytest: start at task.py."""
