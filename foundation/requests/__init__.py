"""The policy that a view declares, a request's arrival time, and files sent in answer."""
