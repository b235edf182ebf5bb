"""Every output file is written whole or not at all."""

from contextlib import contextmanager

import pytest

from tallytale.errors import BadInput
from tallytale.files import write_new, write_output
from tallytale.sweep import plot
from tests.support.command import tallytale

resource = pytest.importorskip("resource")

PLOT = '<svg xmlns="http://www.w3.org/2000/svg" class="tallytale-sweep">'


@contextmanager
def nearly_full_disk():
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1024, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize("write", [lambda path, text: write_output(path, text, "# {}"), plot.save])
def test_a_failed_write_keeps_the_earlier_file_and_can_be_tried_again(tmp_path, write):
    path = tmp_path / "out"
    write(path, PLOT)
    earlier = path.read_bytes()
    with pytest.raises(BadInput, match="cannot be written"), nearly_full_disk():
        write(path, PLOT + "x" * 5000)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], earlier)
    write(path, PLOT + "x" * 5000)
    assert path.read_text().startswith(PLOT + "x" * 5000)


@pytest.mark.parametrize("kind", ["case", "pack"])
def test_a_failed_new_file_leaves_nothing_in_the_way(tmp_path, kind):
    with nearly_full_disk():
        tallytale(kind, "new", tmp_path / "mine.yaml", status=2)
    assert list(tmp_path.iterdir()) == []
    tallytale(kind, "new", tmp_path / "mine.yaml")
    tallytale(kind, "check", tmp_path / "mine.yaml")


def test_a_replaced_file_keeps_its_permissions_and_its_links(tmp_path):
    path, link = tmp_path / "out", tmp_path / "link"
    write_output(path, "first", "# {}")
    path.chmod(0o600)
    link.symlink_to(path)
    write_output(link, "second", "# {}")
    assert (link.is_symlink(), path.stat().st_mode & 0o777, path.read_text()[:6]) == (True, 0o600, "second")


def test_a_new_file_never_replaces_another(tmp_path):
    (tmp_path / "mine").write_text("mine")
    with pytest.raises(BadInput, match="already exists"):
        write_new(tmp_path / "mine", "other")
    assert (tmp_path / "mine").read_text() == "mine"
