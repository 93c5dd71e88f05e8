"""The reader of plain text lists."""
