"""The families of functions that a curve can be built from."""
