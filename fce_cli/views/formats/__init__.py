"""Text, tables, documents and web pages, whatever they are about."""
