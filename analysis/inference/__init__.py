"""From observations to figures with intervals. The replicate is always the unit."""
