"""House formats: reading an organiser's rules, and saving them under a name."""
