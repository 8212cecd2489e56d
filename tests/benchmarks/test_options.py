import os
from argparse import Namespace

import pytest

from benchmarks.environment import scratch_folder
from benchmarks.options import Options
from benchmarks.page import publish
from ssf_reid.models.catalogue import models_folder


def test_part_of_a_table_may_be_printed_but_not_written(capsys):
    parser = Options("benchmarks", None)
    parser.refuse_partial_write(Namespace(write=False), True, "give --sets")
    parser.refuse_partial_write(Namespace(write=True), False, "give --sets")
    with pytest.raises(SystemExit):
        parser.refuse_partial_write(Namespace(write=True), True, "give --sets")
    assert "--write needs whole tables; give --sets" in capsys.readouterr().err


def test_parts_are_all_by_default_and_an_unknown_one_is_refused(capsys):
    parser = Options("benchmarks", None)
    parser.add_parts(["one", "two"])
    assert parser.parse_args([]).parts == ["one", "two"]
    assert parser.parse_args(["two"]).parts == ["two"]
    with pytest.raises(SystemExit):
        parser.parse_args(["three"])
    assert "there is no part 'three'; choose from one, two" in capsys.readouterr().err


@pytest.mark.parametrize(("write", "kept"), [(False, "old"), (True, "new")])
def test_figures_are_printed_and_reach_the_page_only_if_asked(write, kept, tmp_path, capsys):
    (page := tmp_path / "page.md").write_text("<!-- x -->\nold\n<!-- /x -->")
    publish(page, "x", "new", write)
    assert capsys.readouterr().out == "new\n\n"
    assert page.read_text().splitlines()[1] == kept


def test_the_users_models_are_hidden_while_a_scratch_folder_lasts():
    before = os.environ["SSF_REID_MODELS"]
    with scratch_folder() as scratch:
        assert models_folder().parent == scratch
    assert os.environ["SSF_REID_MODELS"] == before
