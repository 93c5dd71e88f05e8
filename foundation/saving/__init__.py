"""What every form that stores something shares: stale saves, repeated sends and erasing."""
