"""How the shipped sweep does on held-out notes. A test measures it, and fails if it differs."""

CAUGHT, BREACHES = 197, 214
FALSE_ALARMS, CLEAN_NOTES = 2, 213

IN_WORDS = (
    "The cap sweep is a phrase list, so no hit is no proof: on held-out notes it caught"
    f" {CAUGHT} of {BREACHES} breaches, and fired on {FALSE_ALARMS} of {CLEAN_NOTES} clean ones."
)
