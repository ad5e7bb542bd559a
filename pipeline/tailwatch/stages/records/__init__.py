"""The records that people keep: installations, inspections, maintenance and the like."""
