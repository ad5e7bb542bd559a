"""What every night of the fault campaign would otherwise import for itself."""

import boto3  # noqa: F401

from tailwatch.orchestration.preload import preload
from tailwatch.systems import builtin_systems

preload(builtin_systems())
