"""Where converted models are kept: a folder, and for a cluster also a bucket."""
