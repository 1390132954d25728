"""The measures of each document: what CSS cannot work out by itself."""
