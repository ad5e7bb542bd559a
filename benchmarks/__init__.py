"""Each accuracy and speed figure of the manual, reproduced through the product's own code."""
