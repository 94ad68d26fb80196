"""The rules engine. It reads no files and prints nothing."""
