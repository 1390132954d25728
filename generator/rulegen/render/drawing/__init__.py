"""Everything that is drawn, as SVG."""
