"""What `tdrs init` puts in a project."""
