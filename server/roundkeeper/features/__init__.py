"""A package for each feature. `standard.py` lists them."""
