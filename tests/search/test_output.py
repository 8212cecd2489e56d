from ssf_reid.cli import output


def test_a_long_table_is_printed_before_its_end_and_only_widens(monkeypatch, capsys):
    def rows():
        yield from (["a", 1], ["宽宽宽", 2], ["b", 3])
        assert capsys.readouterr().out == "name  n\na     1\n宽宽宽  2\nb       3\n"
        yield ["c", 4]

    monkeypatch.setattr(output, "LINES_AT_ONCE", 2)
    output.print_table(("name", "n"), rows())
    assert capsys.readouterr().out == "c       4\n"
