"""The largest things that fce reads. The schemas hold the limits on single values."""

FILE_BYTES = 2 * 1024 * 1024
MOVES = 10_000
NESTING = 20
COLUMNS = 26
ROWS = 40
TERRAINS = 12
FORM_ROWS = 2 * MOVES  # that are not blank
FORM_COLUMNS = 2000
WORKBOOK_BYTES = 8 * 1024 * 1024  # unpacked
