"""Tiles, scores, racks and word lists."""
