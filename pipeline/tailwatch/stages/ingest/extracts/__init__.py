"""From an extract's rows to recordings, resampled by the feed's system."""
