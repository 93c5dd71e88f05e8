"""What a process keeps of the cards in order to search them, and how a query is run on it."""
