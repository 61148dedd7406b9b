"""All that relies on another library's internals: a module for each library."""
