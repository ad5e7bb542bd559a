SELECT * FROM tailwatch.spares
ORDER BY min(array_position('{short,at risk,unknown,no stock record}', cover))
             OVER (PARTITION BY part_number),
         part_number, within_days
