"""The records that people keep: installations, inspections and the like."""
