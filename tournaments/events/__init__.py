"""Events: who runs them, when, and under which house rules."""
