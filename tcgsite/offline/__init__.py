"""Installing the site on a phone, and keeping the reference there."""
