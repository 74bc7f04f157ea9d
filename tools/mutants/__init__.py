"""Checks that the corpus is as good as the proof: no mutant may pass the one and fail the other."""
