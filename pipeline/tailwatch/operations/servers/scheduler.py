"""Airflow's scheduler, with the stages' libraries already loaded. Every task is a fork of it."""

from airflow.__main__ import main

from tailwatch.orchestration.preload import preload
from tailwatch.systems import builtin_systems

if __name__ == "__main__":
    preload(builtin_systems())
    main()  # type: ignore[no-untyped-call]
