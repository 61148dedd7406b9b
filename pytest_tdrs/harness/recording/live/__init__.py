"""Making a real call: sending it, judging the reply, and trying again."""
