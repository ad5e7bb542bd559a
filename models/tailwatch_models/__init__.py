"""Networks, baselines and tuners. Only torch and numpy, and no I/O."""
