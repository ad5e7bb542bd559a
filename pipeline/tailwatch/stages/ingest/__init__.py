"""From files in the inbox to resampled recordings in the lake."""
