"""Ways to use fce as a person would, which the tests and the benchmark share."""
