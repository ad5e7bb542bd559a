"""The work of a night, a package for each stage."""
