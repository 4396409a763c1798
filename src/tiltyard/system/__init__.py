"""This machine: the home folder, text files, child processes, addresses and metrics."""
