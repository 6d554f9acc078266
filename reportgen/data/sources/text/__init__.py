"""Delimited text: bytes to blocks, blocks to cells."""
