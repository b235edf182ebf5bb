"""A file that is missing, empty or unwritable is reported in its writer's language."""

import re
from pathlib import Path

import pytest

from tests.support.command import tallytale


@pytest.fixture(autouse=True)
def among_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    for name, text in {"空.yaml": "", "empty.yaml": "\n", "notes.yaml": "# 明天再写\n"}.items():
        Path(name).write_text(text, encoding="utf-8")
    Path("案卷").mkdir()


@pytest.mark.parametrize(
    ("command", "status", "words"),
    [
        ("case check 雨夜.yaml", 2, "找不到名为“雨夜.yaml”的文件或内置案件。"),
        ("case check 案卷", 2, "案卷 是文件夹。"),
        ("case check 案卷/night.yaml", 2, "There is no file or bundled case"),
        ("case check 空.yaml", 1, "空.yaml:1: 文件是空的"),
        ("pack check notes.yaml", 1, "notes.yaml:1: 文件是空的"),
        ("case check empty.yaml", 1, "the file is empty"),
        ("case new absent/a.yaml --language zh", 2, "无法写入 absent/a.yaml：所在的文件夹不存在。"),
        ("pack new empty.yaml --from sect", 2, "empty.yaml 已经存在。"),
        ("pack new empty.yaml", 2, "empty.yaml already exists."),
    ],
)
def test_the_name_or_the_text_tells_the_language(command, status, words):
    assert words in tallytale(*command.split(), status=status).stderr


@pytest.mark.parametrize(("name", "status"), [("absent.yaml", 2), ("empty.yaml", 1)])
def test_the_locale_tells_it_when_nothing_else_does(monkeypatch, name, status):
    monkeypatch.setenv("LC_ALL", "zh_CN.UTF-8")
    assert re.search("找不到|文件是空的", tallytale("pack", "check", name, status=status).stderr)


def test_a_chinese_runs_report_fails_in_chinese():
    tallytale("run", "sect", "--years", 1, "--periods", 1, "--cast", 2)
    assert "无法写入" in tallytale("report", "--out", "absent/r.html", status=2).stderr
