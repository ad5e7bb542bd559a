"""No system itself: the adapter to `tailwatch_models.classification` that APUs and hydraulics share."""
