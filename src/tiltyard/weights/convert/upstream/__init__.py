"""llama.cpp's own converter, which runs in an environment of its own and takes the families that ours doesn't."""

from tiltyard.weights.convert.upstream.install import install_converter

__all__ = ["install_converter"]
