"""Run expectations on one frame, in an ephemeral Great Expectations context with analytics off."""

import logging

import pandas as pd

from tailwatch.stages.validation.library import import_great_expectations
from tailwatch.stages.validation.suites import Expectation


def failing_rows(frame: pd.DataFrame, expectations: list[Expectation]) -> list[list[int]]:
    """For each expectation, the positions of the rows that fail it."""
    gx = import_great_expectations()
    from great_expectations.data_context.types.base import ProgressBarsConfig
    from great_expectations.expectations.expectation_configuration import ExpectationConfiguration

    logging.getLogger("great_expectations").setLevel(logging.WARNING)
    context = gx.get_context(mode="ephemeral")
    context.variables.progress_bars = ProgressBarsConfig(globally=False)
    asset = context.data_sources.add_pandas("lake").add_dataframe_asset("recordings")
    batch = asset.add_batch_definition_whole_dataframe("batch").get_batch(
        {"dataframe": frame.reset_index(drop=True)}
    )
    # Results come back in any order, and a suite drops an expectation that it already has.
    distinct = {repr((each["type"], each["kwargs"])): each for each in expectations}
    suite = gx.ExpectationSuite(
        "feed",
        [
            ExpectationConfiguration(each["type"], each["kwargs"], meta={"key": key}).to_domain_obj()
            for key, each in distinct.items()
        ],
    )
    failures = {}
    for outcome in batch.validate(suite, result_format="COMPLETE").results:
        assert outcome.expectation_config
        key = outcome.expectation_config.meta["key"]
        failures[key] = outcome.result.get("unexpected_index_list", [])
        if not outcome.success and not failures[key]:
            raise RuntimeError(f"the expectation {key} failed without naming a row: {outcome.exception_info}")
    return [failures[repr((each["type"], each["kwargs"]))] for each in expectations]
