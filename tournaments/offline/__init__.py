"""What a judge's phone and the site send each other, whether at once or after time offline."""
