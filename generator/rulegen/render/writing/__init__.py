"""Documents as text alone, for Markdown and the terminal."""
