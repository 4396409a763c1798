"""A backup is one zip file: the records as SQLite, whichever database they came from, and the files beside them."""
