"""What the settings are made from: the environment, the data directory and the log's filters."""
