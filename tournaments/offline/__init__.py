"""The desk without a connection: an event packed for a phone, and the work that comes back."""
