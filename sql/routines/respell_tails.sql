-- Rename tails in every table. A part with no serial is named like G-ABCD/1, so it is renamed too.
CREATE PROCEDURE respell_tails(former text[], better text[]) LANGUAGE plpgsql SET search_path = tailwatch_store AS $$
DECLARE
    statement text;
BEGIN
    PERFORM pg_advisory_xact_lock(hashtextextended('refresh ' || feed, 0)) FROM (SELECT feed FROM feed ORDER BY feed) f;
    FOR statement IN
        SELECT format('UPDATE %1$I SET %2$I = %3$s FROM unnest($1, $2) AS s (was, becomes) WHERE %4$s',
                      relname, attname, spelling, condition)
        FROM pg_class c
        JOIN pg_attribute ON attrelid = c.oid
        JOIN (VALUES
            ('tail', 'becomes', 'tail = was'),
            ('part', 'becomes || substr(part, length(was) + 1)', $is$starts_with(part, was || '/')$is$),
            ('row_key',
             $to$left(substr(replace('|' || row_key || '|', upper('|' || was || '|'), upper('|' || becomes || '|')), 2), -1)$to$,
             'tail = was')
        ) AS respelt (column_name, spelling, condition) ON column_name = attname
        WHERE relnamespace = 'tailwatch_store'::regnamespace AND relkind = 'r'
          AND (attname <> 'row_key' OR c.oid IN (SELECT attrelid FROM pg_attribute WHERE attname = 'tail'))
        ORDER BY attname
    LOOP
        EXECUTE statement USING former, better;
    END LOOP;
END $$;
