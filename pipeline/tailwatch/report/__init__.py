"""The nightly report."""

from tailwatch.report.archive import latest_report

__all__ = ["latest_report"]
