"""The numerics: filters, statistics, networks and tuners. Arrays in and arrays out, with no I/O."""
