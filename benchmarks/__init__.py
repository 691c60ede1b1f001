"""Measurements of the real server beside its peers, in one run. See docs/performance.md."""
