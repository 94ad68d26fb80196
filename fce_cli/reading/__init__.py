"""Any YAML file as people save it: decode, straighten, parse, tidy and check, with line numbers."""
