"""What each provider is sent, and how its replies, streams and errors are read."""
