ALTER TABLE tenure RENAME TO installation_period;
ALTER INDEX tenure_pkey RENAME TO installation_period_pkey;
ALTER INDEX tenure_feed_part_idx RENAME TO installation_period_feed_part_idx;
