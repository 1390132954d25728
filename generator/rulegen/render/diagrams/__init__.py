"""The pictures of the rules, and the faces of playing cards, as SVG."""
