"""One module for each document. They arrange what the topics say, and decide no rule."""
