"""Ways to find out how good a model is. Each module or folder here that has a `CHECK` joins the pipeline."""
