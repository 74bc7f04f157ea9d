"""One module a problem: PROBES, right(), and KINDS, of which each yields the variants of a mistake."""
