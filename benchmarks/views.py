"""How fast the views, plan and report are for a large fleet with a year of results. Rows are made in SQL.

python -m benchmarks.views [--aircraft N] [--days N] [--flights N]
"""

import argparse
import statistics
import time
from collections.abc import Callable
from functools import partial

from benchmarks.harness import scratch_workspace
from tailwatch.orchestration.execution import run_stage
from tailwatch.orchestration.runs import open_run
from tailwatch.storage.database import connect
from tailwatch.storage.feed_files import write_feed
from tailwatch.storage.feed_registration import register_feed

_FEEDS = {
    "engines": {"system": "engine", "channels": {"egt": {}}},
    "pumps": {
        "system": "hydraulic",
        "channels": {"p": {}},
        "components": {"pump": {"states": ["ok", "worn"]}},
    },
}
_VIEWS = (
    "worklist",
    "rul",
    "fleet_status",
    "alerts",
    "spares",
    "reliability",
    "removal_rates",
    "track_record",
)

# Each aircraft has two engines and a pump. Every part has failed once, under an alert, and each engine's life
# is somewhere between 0 and 600 cycles. One pump in a hundred has been worn for a week.
_FILL = """
    INSERT INTO file (feed, path, size_bytes, stamp, status, run_id)
    SELECT 'pumps', n, 0, '', CASE WHEN n %% 5000 = 0 THEN 'quarantined' ELSE 'accepted' END, 1
    FROM generate_series(1, %(aircraft)s * %(days)s * %(flights)s) n;
    INSERT INTO problem SELECT file_id, 2, 'p', 'masked', 1, '' FROM file WHERE file_id %% 10 = 0;
    INSERT INTO stage (run_id, stage, status, finished_at) VALUES (1, 'report', 'succeeded', now());
    UPDATE run SET started_at = started_at - interval '1 day';
    INSERT INTO training (feed, run_id, effective_at, cause, outcome, verdict, seed, fingerprints,
                          held_out_groups, held_out_metrics, seconds)
    SELECT feed, 1, now(), '', 'promoted', '', 0, '{}', 0, '{}', 0 FROM feed;
    INSERT INTO model (feed, training_id, model_kind, is_baseline, passed_gate, signature, tuned,
                       manifest_key, gate_manifest_key)
    SELECT feed, training_id, '', false, true, '', '{}', '', '' FROM training;
    INSERT INTO monitored_position (feed, tail, position)
    SELECT feed, 'T' || n, position
    FROM generate_series(1, %(aircraft)s) n,
         (VALUES ('engines', '1'), ('engines', '2'), ('pumps', 'A')) v (feed, position);

    INSERT INTO installation_row (row_key, feed, serial, part_number, tail, position, installed_at,
                                  removed_at, removed_at_is_day, removal_reason, file_id, source_row, run_id)
    SELECT turn || position_id, feed, turn || position_id, feed, tail, position, since, upto, true, reason,
           1, 1, 1
    FROM monitored_position, LATERAL (SELECT current_date - 30 - position_id %% 300 AS changed) c,
         LATERAL (VALUES ('OLD', current_date - 500, changed, 'failure'), ('NEW', changed, NULL, NULL))
             v (turn, since, upto, reason);
    INSERT INTO stock_row (row_key, part_number, quantity, file_id, source_row, run_id)
    SELECT n, 'P' || n, 1, 1, 1, 1 FROM generate_series(1, 5000) n;
    INSERT INTO visit_row (row_key, tail, starts_at, file_id, source_row, run_id)
    SELECT n || ' ' || k, 'T' || n, current_date + n %% 30 + 30 * k, 1, 1, 1
    FROM generate_series(1, %(aircraft)s) n, generate_series(0, 5) k;

    INSERT INTO recording (position_id, observed_at, accepted, file_id, batch_id, slot, sample_count, run_id)
    SELECT position_id, current_date - ago * interval '1 day' / %(flights)s, true, 1, 1, ago, 1, 1
    FROM generate_series(%(days)s * %(flights)s, 1, -1) ago, generate_series(1, 3 * %(aircraft)s) position_id;
    CREATE TEMPORARY VIEW made AS
    SELECT recording_id AS id, feed, model_version, least(position_id * 7 %% 600 + slot, 200) AS cycles,
           feed = 'engines' OR position_id %% 100 > 0 OR slot > 7 * %(flights)s AS passed
    FROM recording JOIN monitored_position USING (position_id) JOIN model USING (feed);
    ANALYZE;
    INSERT INTO scoring OVERRIDING SYSTEM VALUE SELECT id, id, model_version, 0, passed, 1 FROM made;
    INSERT INTO life
    SELECT id, 'cycles', least(cycles, 125), least(0.8 * cycles, 125), least(1.2 * cycles, 125),
           125, %(flights)s
    FROM made WHERE feed = 'engines';
    INSERT INTO finding
    SELECT id, 'pump', CASE WHEN passed THEN 'ok' ELSE 'worn' END, passed FROM made WHERE feed = 'pumps';
    INSERT INTO outlook (night, feed, tail, position, status, due_date)
    SELECT current_date - ago, feed, tail, position, 'healthy',
           CASE WHEN position_id %% 6 = 1 THEN current_date END
    FROM generate_series(%(days)s, 1, -1) ago, monitored_position;
    INSERT INTO alert (feed, part, component, tail, position, kind, state, severity, evidence, action,
                       first_seen_at, last_seen_at, scoring_id, opening_recording_id, opened_at, status,
                       closed_at, outcome)
    SELECT feed, serial, 'life', tail, position, 'life', '', 'warning', '', '',
           removed_at - interval '6 days', removed_at, 1, split_part(row_key, 'OLD', 2)::integer,
           removed_at - interval '5 days', 'closed', removed_at, 'removed'
    FROM installation_row WHERE removed_at IS NOT NULL;
    INSERT INTO plan SELECT current_date - ago, 'infinity', 1 FROM generate_series(1, %(days)s) ago;
    ANALYZE
"""


def _milliseconds(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--aircraft", type=int, default=2000)
    parser.add_argument("--days", type=int, default=365)
    parser.add_argument("--flights", type=int, default=1, help="recordings a day from each position")
    size = vars(parser.parse_args())
    with scratch_workspace() as workspace, connect(workspace) as database:
        open_run(workspace, "night")
        for name, table in _FEEDS.items():
            register_feed(database, write_feed(workspace, name, table))
        database.execute(_FILL, size)
        run = open_run(workspace, "night")
        print(f"{size}: {database.value('SELECT count(*) FROM scoring'):,} results")
        for label in ("first plan", "next plan"):
            print(f"{label:14} {_milliseconds(partial(run_stage, workspace, run.run_id, 'plan')):7.0f} ms")
        print(f"{'report':14} {_milliseconds(partial(run_stage, workspace, run.run_id, 'report')):7.0f} ms")
        for view in _VIEWS:
            ask = partial(database.rows, f"SELECT * FROM tailwatch.{view}")
            median = statistics.median(_milliseconds(ask) for _ in range(5))
            print(f"{view:14} {median:7.0f} ms {len(ask()):7,} rows")


if __name__ == "__main__":
    main()
