"""What a TDRS key may say, and how a sheet spells it."""
