"""The operating system: whole files, processes, and the ways of Windows."""
