"""One function or method for each thing that a user can do, with who may do it."""
