"""SVG markup, and the shapes that pictures are made of."""
