"""For developers: the benchmark, the tuner, and the writer of published copies."""
