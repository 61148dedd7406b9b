"""An LLM eval as a pytest suite. Every module here is private: see docs/options.md."""
