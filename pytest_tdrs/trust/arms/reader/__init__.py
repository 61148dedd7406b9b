"""The reader: facts from wording that it recognises, and a doubt for the rest."""
