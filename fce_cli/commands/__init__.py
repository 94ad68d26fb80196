"""The command line: a thin file for each command."""

# Exit statuses.
FINDINGS, WRONG, INTERRUPTED = 1, 2, 130
