"""One package a problem: PROBES, and ideas(), which yields its wrong models."""
