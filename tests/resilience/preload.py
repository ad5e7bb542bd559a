"""What every night of the fault campaign would otherwise import for itself."""

import boto3  # noqa: F401

from tailwatch.libraries import preload

preload(systems=())
