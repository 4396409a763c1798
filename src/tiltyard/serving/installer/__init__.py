"""Installs llama.cpp's own builds into the home."""
