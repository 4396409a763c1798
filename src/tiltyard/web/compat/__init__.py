"""Other products' protocols, so that their clients work unchanged."""
