"""When to train, the promotion gate, the model registry and each version's card."""
