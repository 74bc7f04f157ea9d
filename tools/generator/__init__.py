"""Exact oracles, and the corpora and mistake tables that are generated from them."""
