"""The reference night beside the floor and file-by-file practice, and how it scales."""
