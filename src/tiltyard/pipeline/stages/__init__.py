"""One file for each stage. A stage may run more than once, so each is idempotent."""
