"""What leaves the desk: downloads, published results and an account's own data."""
