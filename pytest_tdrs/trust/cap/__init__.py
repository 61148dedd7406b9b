"""The cap sweep: finds what no output may say."""
