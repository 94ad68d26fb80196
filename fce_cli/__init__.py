"""Record, referee and analyse playtests of Four Corners of the Earth.

The Python API is in `fce_cli.api`.
"""

__version__ = "1.3.0"
