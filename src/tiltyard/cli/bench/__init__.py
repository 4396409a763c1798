"""`tiltyard bench`: one chat workload, through tiltyard and on the stock llama.cpp server."""
