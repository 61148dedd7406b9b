"""What becomes of the calls that a user's arm makes by itself, whichever client made them."""
