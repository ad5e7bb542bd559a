"""From the many spellings of dates, times and zones to instants in UTC, and those in order."""
