"""An author is addressed in the language of the file."""

import re

import pytest

from tallytale.files import CONTENT, FaultyFile, Source, bundled_source, read_bundled
from tallytale.mystery.case.loading import read_case
from tallytale.world.pack.acts import Act
from tallytale.world.pack.loading import read_pack
from tests.support.command import tallytale

EN, ZH = ((CONTENT / "templates" / f"case-{code}.yaml").read_text(encoding="utf-8") for code in ("en", "zh"))
UNDECLARED = ZH.replace("language: zh", "")
ENGLISH_PROSE = re.compile(r"[a-z]+ [a-z]+ [a-z]+")


def report(content, read=read_case, language=None):
    with pytest.raises(FaultyFile) as raised:
        read(Source.from_bytes(content if isinstance(content, bytes) else content.encode(), "案.yaml"), language)
    assert not ENGLISH_PROSE.search(str(raised.value)) or raised.value.problems[0].language == "en"
    return str(raised.value)


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (ZH.replace("title: ", "title："), "全角冒号"),
        (UNDECLARED.replace("title: ", "title："), "全角冒号"),
        (UNDECLARED.replace("    name: 花房", "\tname: 花房"), "制表符"),
        (UNDECLARED.encode("gbk"), "编码选 UTF-8"),
        (UNDECLARED.encode("utf-16"), "编码选 UTF-8"),
        (ZH + "#" * 600_000, "上限"),
        (ZH.replace("format: 1", "format: 9"), "请升级"),
        (ZH.replace("language: zh", "language: 中文"), "请写 en 或 zh"),
        (ZH.replace("break_by", "brake_by", 1), "是不是想写 break_by？"),
        (ZH.replace("found_in: porch", "found_in: porhc"), "证物 note 的发现地点是“porhc”，但没有这个地点。"),
        (ZH.replace("needs: [gardener/visit]", "needs: [plate]"), "要得到 plate，先得有它自己"),
    ],
    ids=range(11),
)
def test_a_chinese_case_is_told_its_faults_in_chinese(content, said):
    assert said in report(content)


def test_a_chinese_pack_is_told_its_faults_in_chinese():
    text = re.sub(r"\b(home|place|seat|attribute|heir): (\w+)", r"\1: \2x", bundled_source("pack", "sect").text)
    assert "但没有这个地点" in report(text, read_pack)


def test_a_page_may_ask_for_either_language():
    assert "full-width colon" in report(ZH.replace("title: ", "title："), language="en")
    assert "缺少 title" in report(EN.replace("title:", "#"), language="zh")
    assert "编码" in report(b"title: caf\xe9", language="zh")


def test_the_commands_answer_in_chinese(tmp_path):
    case = tmp_path / "案.yaml"
    assert "已写入" in tallytale("case", "new", case, "--language", "zh").stdout
    assert "嫌疑人 2 名，事实 4 条，证物 6 件，谎言 4 条" in tallytale("case", "check", case).stdout
    assert "谎言 doorway：我只在门口探了探头。  [glove；压力 5]" in tallytale("case", "table", case).stdout
    assert "可以运行了" in tallytale("pack", "check", "sect").stdout


@pytest.mark.parametrize("book", ["problems-file", "problems-case", "problems-pack", "authoring"])
def test_both_languages_fill_the_same_blanks(book):
    en, zh = (read_bundled("languages", code, f"{book}.yaml") for code in ("en", "zh"))
    blanks = [
        {key: set(re.findall(r"\{([a-z_]+)\}", text)) - {"placeholder"} for key, text in each.items()}
        for each in (en, zh)
    ]
    assert blanks[0] == blanks[1]


def test_every_phrase_that_the_code_names_is_in_its_book():
    folders = ("files", "mystery/case", "world/pack")
    code = "".join(path.read_text(encoding="utf-8") for at in folders for path in (CONTENT.parent / at).glob("*.py"))
    named = set(re.findall(r'"(file|case|pack)\.([\w.]+)"', code))
    named |= {("pack", f"meaning.{meaning}") for act in Act for meaning in act.rules.needs.values()}
    assert [key for book, key in named if key not in read_bundled("languages", "en", f"problems-{book}.yaml")] == []
