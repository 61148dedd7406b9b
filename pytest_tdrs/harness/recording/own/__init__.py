"""The calls that a user's own arm makes by itself, through whatever client it likes."""
