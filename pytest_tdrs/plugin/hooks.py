"""The hooks that pytest loads in every project."""
