"""From glyphs and strokes to words, lines, columns and tables."""
