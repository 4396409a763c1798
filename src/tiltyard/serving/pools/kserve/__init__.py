"""Services on Kubernetes, under KServe."""
