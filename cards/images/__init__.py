"""Card images, which the server fetches once and visitors get from this site."""
