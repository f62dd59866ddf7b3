"""What was so at each step, read from events alone: for checking narration, and for probes."""
