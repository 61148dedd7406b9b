"""The arms and floors that only TDRS has."""
