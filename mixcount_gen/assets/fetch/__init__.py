"""Downloading assets into a folder with a catalog."""
