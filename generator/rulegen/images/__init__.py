"""Opens, checks and scales users' pictures."""
