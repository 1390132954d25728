"""Notes as HTML, and documents as Markdown or for the terminal."""
