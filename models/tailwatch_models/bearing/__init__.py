"""Rolling bearings. Wear: `features`, `anomaly`, `gain`, `crosstalk`, `stages`, `life`. And `forecaster`."""
