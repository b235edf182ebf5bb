"""Each freedom that a reply has, and the changes of sense that look like it."""

import pytest

from tallytale import check_reply

ALIBI = "I was in the warehouse."
ALIBI_ZH = "我在仓库里。"

ALLOWED = {
    "time first": [
        ("I locked the gate at ten.", "At ten I locked the gate."),
        ("On Friday, Tom paid the baker.", "Tom paid the baker on Friday, sir."),
        ("我八点在琴房。", "八点，我在琴房。"),
        ("昨晚我没出门。", "我昨晚没出门。"),
    ],
    "echo": [("I locked the gate.", "The gate? I locked the gate."), ("我锁了大门。", "大门？我锁了大门。")],
    "one subject": [
        ("I locked the gate and went home.", "I locked the gate and I went home."),
        ("I paid Tom and I took the key.", "I paid Tom and took the key."),
    ],
    "sentence order": [
        ("I did not go out. I read a book.", "I read a book. I did not go out."),
        ("我没出门。我在屋里看书。", "我在屋里看书。我没出门。"),
    ],
    "ignorance": [("I know nothing about that.", "No idea, Inspector."), ("这事我不清楚。", "真不知道啊，警官。")],
    "manner": [
        (ALIBI, f"(sighs and rubs his chin) I'm so terribly sorry, my dear fellow. {ALIBI} Am I under arrest?"),
        (ALIBI_ZH, "（拱手，苦笑）大人啊，我其实就在仓库里头喽。您千万别误会。"),
    ],
}

STOPPED = {
    "time first": [
        ("I locked the gate at ten.", "Before ten I locked the gate."),
        ("I locked the gate at 10 pm.", "At 10 am I locked the gate."),
        ("Anna paid Boris at ten.", "At ten Boris paid Anna."),
        ("I ate and Tom left at ten.", "At ten I ate and Tom left."),
        ("I left at ten and Tom came.", "At ten I left and Tom came."),
        ("I ate. Tom left at ten.", "At ten I ate. Tom left."),
        ("At ten I ate, Tom left.", "I ate, Tom left at ten."),
        ("I found the letter Tom wrote at ten.", "At ten I found the letter Tom wrote."),
        ("I burned the letter he put out at ten.", "At ten I burned the letter he put out."),
        ("I agreed to come at ten.", "At ten I agreed to come."),
        ("I said Tom hit Bob at ten.", "At ten I said Tom hit Bob."),
        ("I asked about the fight on Friday.", "On Friday I asked about the fight."),
        ("I did not leave before ten.", "Before ten I left."),
        ("我听说他八点走了。", "八点我听说他走了。"),
        ("我吃了饭，他八点走了。", "八点我吃了饭，他走了。"),
        ("我八点锁了门，他走了。", "八点，我锁了门，他走了。"),
        ("我八点见了老王。", "八点老王见了我。"),
    ],
    "echo": [
        ("I locked the gate.", "The knife? I locked the gate."),
        ("I locked the gate.", "I locked the gate. The gate?"),
        ("I locked the gate.", "I locked the gate?"),
        ("I saw Tom.", "Tom. I saw Tom."),
        ("I saw Tom when he fell.", "Tom? I saw Tom when he fell."),
        ("I saw Tom. Bob left.", "Bob? I saw Tom."),
        ("我锁了大门。", "刀？我锁了大门。"),
    ],
    "one subject": [
        ("Tom came and took the key.", "Tom came and I took the key."),
        ("Tom came and I took the key.", "Tom came and took the key."),
        ("We came and I took the key.", "We came and took the key."),
        ("I knew Tom hit Bob and took the key.", "I knew Tom hit Bob and I took the key."),
        ("I know Tom came and took the key.", "I know Tom came and I took the key."),
        ("I know Tom came and I took the key.", "I know Tom came and took the key."),
        ("I never came and took the key.", "I never came and I took the key."),
    ],
    "sentence order": [
        ("I fed the pig. I went out.", "I went out. I fed the pig."),
        ("I did not go out. I read a book.", "I did not read a book. I went out."),
        ("I saw Tom. He did not see Bob.", "He did not see Bob. I saw Tom."),
        ("I ate. Afterwards I did not go out.", "Afterwards I did not go out. I ate."),
        ("I went up. I did not see Tom. I went down.", "I went down. I did not see Tom."),
        ("I did not eat at nine. I slept at ten.", "I slept at nine. I did not eat at ten."),
        ("I did not eat. I left at 9 pm.", "I left at 9 am. I did not eat."),
        ("I did not eat. I left.", "I left? I did not eat."),
        ("我喂了猪。我出了门。", "我出了门。我喂了猪。"),
        ("我没出门。我看了书。", "我没看书。我出了门。"),
    ],
    "ignorance": [
        (ALIBI, "No idea."),
        (ALIBI, f"{ALIBI} I don't know."),
        ("I don't know who sent it.", "I know nothing."),
        ("I don't know.", "No idea who took the knife."),
        ("I don't know.", "No idea?"),
        ("I don't know.", "I have an idea."),
        ("这事我不清楚。", "他不知道。"),
        ("这事我不清楚。", "不是不知道。"),
    ],
    "manner": [
        *(
            (ALIBI_ZH, f"{ALIBI_ZH}{added}")
            for added in ("是大人。", "就是先生。", "都是大人。", "大人的。", "是这个。")
        ),
        *((ALIBI_ZH, f"{ALIBI_ZH}{added}") for added in ("是这样。", "还有别的事。", "（点头）", "（擦汗，藏刀）")),
        *((ALIBI, f"{added} {ALIBI}") for added in ("Certainly sir.", "Quite so.", "Absolutely.", "That's it.")),
        *((ALIBI, f"{ALIBI} {added}") for added in ("I am not quite sure.", "(sighs and winks)", "Not very well.")),
        ("I saw Tom.", "I saw Tom and Madame."),
        ("I was ill.", "I was very ill."),
        ("我拿了画。", "我拿了真画。"),
    ],
}


def cases(kinds):
    return [pytest.param(*pair, id=f"{kind} {at}") for kind, pairs in kinds.items() for at, pair in enumerate(pairs)]


def passes(line, reply):
    language = "en" if line.isascii() else "zh"
    return {check_reply(reply, line, language, must_say=must_say).ok for must_say in (line, None)}


@pytest.mark.parametrize(("line", "reply"), cases(ALLOWED))
def test_a_recast_line_passes(line, reply):
    assert passes(line, reply) == {True}


@pytest.mark.parametrize(("line", "reply"), cases(STOPPED))
def test_a_change_of_sense_is_no_recasting(line, reply):
    assert passes(line, reply) == {False}
