"""The built-in metrics, a file for each family. `docs/metrics.md` defines them."""
