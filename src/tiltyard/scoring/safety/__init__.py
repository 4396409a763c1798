"""The safety classifier, which says whether a reply is family friendly."""
