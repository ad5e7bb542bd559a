"""When to train, the tuners, the promotion gate and the model registry."""
