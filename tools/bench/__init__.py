"""Times the built command against what a user would do without it. Every figure comes from one run."""
