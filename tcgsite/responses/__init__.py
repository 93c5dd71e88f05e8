"""The answers that belong to no app: errors, redirects, notices and the health check."""
