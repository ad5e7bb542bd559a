from tailwatch.cli.tables import print_table


def test_a_table_that_is_too_wide_folds_only_its_widest_column(capsys):
    print_table(["tail", "due", "evidence"], [["G-ABCD", "2026-03-13", "egt is up " * 30]])
    lines = capsys.readouterr().out.splitlines()
    assert lines[2].split()[:3] == ["G-ABCD", "2026-03-13", "egt"]
    assert max(map(len, lines)) == 150
    assert "".join(lines).count("egt") == 30


def test_rows_of_many_columns_are_printed_as_blocks(capsys):
    print_table([f"column_{at}" for at in range(40)], [range(40), [None] * 39 + ["a\x1bb"]])
    first, second = (block.splitlines() for block in capsys.readouterr().out.split("\n\n"))
    assert first[7].split() == ["column_7", "7"]
    assert (second[0], second[-1]) == ("column_0", "column_39  a b")
