"""Commander brackets. They are part of legality because a house rule can set a highest one."""
