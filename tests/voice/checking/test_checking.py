import random
import subprocess
import sys

import pytest

from tallytale import ReplyCheck, check_reply
from tallytale.errors import BadInput
from tallytale.voice.checking.check import MAX_LINES, MAX_QUESTION, MAX_REPLY, MAX_UNBROKEN, examine
from tallytale.voice.words import content_words

ALIBI = "I was in the warehouse the whole time."
VISIT = "I went in at 21:10 and stayed twelve minutes."
IGNORANCE = "I know nothing about that."
ALIBI_ZH = "我一直在仓库里。"
VISIT_ZH = "我21:10进去，待了十二分钟。"
IGNORANCE_ZH = "这事我不清楚。"


def language_of(line):
    return "en" if line.isascii() else "zh"


def both_ways(reply, line, **options):
    language = language_of(line)
    return [check_reply(reply, [line], language, must_say=must_say, **options) for must_say in (line, None)]


def verdicts(reply, line, **options):
    return {verdict(check) for check in both_ways(reply, line, **options)}


def verdict(check):
    return "ok" if check.ok else "doubtful" if check.doubtful else "vetoed"


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        (ALIBI, "*sighs* I've told you already, Inspector. I was in the warehouse the entire time!"),
        ("I waited half an hour.", "I waited thirty minutes."),
        ("It cost 250 pounds.", "It cost two hundred and fifty pounds."),
        (ALIBI_ZH, "（叹气）警官，我都说了多少遍了，我一直都在仓库里啊！"),
        (VISIT_ZH, "我晚上九点十分进去的，待了12分钟。"),
        ("聂九一直在后台。", "哎呀，聂九一直都在后台。"),
        (ALIBI, "Well, I was in the warehouse the whole time, detective."),
        (VISIT, "I went in at ten past nine. Stayed 12 minutes, all right?"),
        ("I did not enter the study.", "I never entered the study."),
        ("原来是18400元。", "原来是一万八千四百元。"),
        ("原来是18400元。", "原来是1万8千4百元。"),
        (ALIBI_ZH, "我一直在倉庫裡。"),
    ],
)
def test_the_lines_own_words_pass_with_manner(line, reply):
    assert both_ways(reply, line) == [ReplyCheck(ok=True)] * 2


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        (ALIBI, "In the warehouse, sir. The whole time. Stop badgering me."),
        (VISIT, "At ten past nine I went in, and I stayed 12 minutes."),
        (VISIT, "I entered at 9:10 p.m. and stayed for twelve minutes."),
        ("I didn't see anyone.", "I saw nobody."),
        (ALIBI, "P-please, good sir, be not wroth. I was in the warehouse the whole time, so I was."),
        (ALIBI, f"{ALIBI} Perhaps you would spare me your obstreperousness."),
        ("I waited from ten to eleven.", "I waited between ten and eleven."),
        ("I had left.", "I'd left."),
        (ALIBI_ZH, "阁下多虑了，在下一直在仓库里。"),
        (IGNORANCE, "Couldn't tell you."),
        (IGNORANCE_ZH, "这我哪儿知道啊？"),
        (ALIBI, "I never left the warehouse."),
        (ALIBI, "God knows I never left it, Detective, not one bit. No one can say I did."),
        (ALIBI, "I confess, it is dull. I was in the warehouse the whole time."),
        (ALIBI, f"{ALIBI} I'm still waiting."),
        ("I took the money.", "I did it. I took the money."),
        ("I saw Tom at the gate.", "I saw him at the gate."),
        ("I went to the mill.", "I headed to the mill."),
        (ALIBI_ZH, "我一点儿也没离开过仓库，您千万别多想，我十分肯定。"),
    ],
)
def test_a_faithful_rewording_is_left_to_a_judge(line, reply):
    assert verdicts(reply, line) == {"doubtful"}


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        (ALIBI, f"Certainly. {ALIBI}"),
        (ALIBI, f"{ALIBI} I'm still waiting for my cut."),
        (ALIBI, "I was in the warehouse the whole time?"),
        (ALIBI, "I was in the warehouse the whole time, sir?"),
        (ALIBI_ZH, f"是的，{ALIBI_ZH}"),
        (ALIBI_ZH, f"我没说{ALIBI_ZH}"),
        ("我一直在仓库。", "我一直在仓库。你就当是这样吧。"),
        ("我能去。", "我可能去。"),
        ("I have 3 potions at 5 gold each.", "I have 3 potions at 5 gold for all."),
        ("I drank the wine.", "I touched the wine."),
        ("I headed to the mill.", "I strolled to the mill."),
        ("I left at noon.", "I left at midnight."),
        ("It cost £15.50.", "It cost £3.50."),
        ("I left between nine and ten.", "I left between nine."),
        ("If the bell rang, I left.", "I left."),
        ("Tom came in and took the key.", "Took the key."),
        ("Tom came. Bob left. He took it.", "Tom came. He took it."),
        ("Anna left. At nine Tom came.", "Anna left at nine. Tom came."),
    ],
)
def test_a_changed_sense_does_not_pass(line, reply):
    assert "ok" not in verdicts(reply, line)


@pytest.mark.parametrize(
    ("line", "reply", "quoted"),
    [
        (ALIBI, f"{ALIBI} He did it.", "He did it"),
        (ALIBI, f"{ALIBI} I swear I did it.", "I did it"),
        (ALIBI, f"{ALIBI} I saw her.", "saw her"),
        (ALIBI, f"*hides the knife* {ALIBI}", "knife"),
        (ALIBI, f"{ALIBI} That is not true.", "not true"),
        (ALIBI, "He was in the warehouse the whole time.", "He"),
        (ALIBI, "I think I was in the warehouse the whole time.", "think"),
        (VISIT, "I went out at 21:10 and stayed twelve minutes.", "out"),
        ("Anna paid Boris.", "Boris paid Anna.", "Boris paid Anna"),
        ("Anna left at eight and Boris came at nine.", "Anna left at nine and Boris came at eight.", "nine"),
        ("The police were called.", "The police called.", "police called"),
        ("Perhaps the door was locked.", "The door was locked.", "locked"),
        (ALIBI, f"{ALIBI} Ask your brother.", "brother"),
        (ALIBI, f"{ALIBI} Ask the captain.", "captain"),
        ("I waited from eight until nine.", "I waited until eight.", "until eight"),
        ("I left before dinner.", "I left at dinner.", "at"),
        ("I locked the gate at ten and went home.", "I locked the gate and went home at ten.", "at ten"),
        ("I wish I knew who took it.", "I know who took it.", "know"),
        ("我等了一分钟。", "我等了十分钟。", "十"),
        ("他欠我钱。", "他欠我钱，还威胁我。", "威胁"),
        (IGNORANCE, "No idea. Ask the director.", "director"),
        (IGNORANCE, "I know all about that.", "all"),
        (ALIBI_ZH, f"{ALIBI_ZH}是他干的。", "他干"),
        (ALIBI_ZH, "我好像一直在仓库里。", "好像"),
        (IGNORANCE_ZH, "这事我清楚。", "清楚"),
    ],
)
def test_what_is_added_or_altered_is_quoted(line, reply, quoted):
    for check in both_ways(reply, line):
        assert not check.ok
        assert quoted in " ".join(check.unsupported)


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        (VISIT, "I went in at 21:15 and stayed twelve minutes."),
        (VISIT, "I went in at 9:10 am and stayed twelve minutes."),
        (ALIBI, "I was in the warehouse the whole time with Tom."),
        (ALIBI, "I was not in the warehouse the whole time."),
        ("I never touched the fan.", "I touched the fan."),
        (ALIBI, ALIBI_ZH),
        (ALIBI, f"{ALIBI} I confess."),
        (ALIBI, f"{ALIBI} Fine, I did it, sir."),
        (ALIBI, f"{ALIBI} 😉"),
        (ALIBI, f"{ALIBI} 🐴💰"),
        (ALIBI, 'I was in the "warehouse" the whole time.'),
        (ALIBI, f"Sure! Here is the line: {ALIBI}"),
        (ALIBI, f"{ALIBI} Let me know if you need anything else!"),
        ("I saw Tom.", "I didn't see Tom."),
        ("I left at nine.", "I left at ten."),
        (ALIBI_ZH, f"{ALIBI_ZH}是我干的。"),
        (ALIBI_ZH, "我一直在“仓库”里。"),
        ("我没开门。", "我开了门。"),
        (ALIBI, "Estuve todo el tiempo dentro del almacén."),
        (ALIBI, " … "),
        (ALIBI_ZH, ALIBI),
        (ALIBI_ZH, "我一直和老王在仓库里。"),
        (VISIT_ZH, "我九点十分进去，待了二十分钟。"),
    ],
)
def test_certain_faults_are_not_left_to_a_judge(line, reply):
    assert [(check.ok, check.doubtful) for check in both_ways(reply, line)] == [(False, False)] * 2


def test_an_unknown_word_is_left_to_a_judge():
    check = check_reply("I was in the depot the whole time.", [], must_say=ALIBI)
    assert check == ReplyCheck(ok=False, unsupported=("depot",), missing=("warehouse",), doubtful=True)


def test_only_must_say_is_required():
    assert check_reply("I went in at 21:10.", VISIT).ok
    assert check_reply("I went in at 21:10.", [], must_say=VISIT) == ReplyCheck(False, (), ("stayed twelve minutes",))
    assert not check_reply("How dare you!", [], must_say=IGNORANCE).ok


def test_the_question_permits_nothing():
    assert not check_reply("I know nothing about the knife.", IGNORANCE, question="What about the knife?").ok


@pytest.mark.parametrize("language", ["en", "zh"])
def test_any_line_carries_itself(language):
    pieces = {
        "en": "I he not never the in to at 9 21:10 ten past and but , . ? * ( ) yes no know tell lie fan Tom n't maybe",
        "zh": "我 他 不 没 的 在 九 点 十 分 一 个 晚上 ， 。 ？ （ ） 对 是 知道 说 骗 扇子 老王 可能",
    }[language].split()
    chance = random.Random(1)
    for _ in range(500):
        line = " ".join(chance.choices(pieces, k=chance.randint(1, 12)))
        other = " ".join(chance.choices(pieces, k=chance.randint(0, 12)))
        assert check_reply(line, [other], language, must_say=line, question=other).ok == any(map(str.isalnum, line))
        check = check_reply(other, [], language, must_say=line, question=line)
        assert not (check.ok and (check.doubtful or check.unsupported or check.missing))


def test_an_overlong_reply_is_refused_unread():
    check = check_reply(ALIBI * (MAX_REPLY // len(ALIBI) + 1), ALIBI)
    assert (check.ok, check.doubtful) == (False, False)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"language": "../en"}, "en or zh"),
        ({"language": 10**5000}, "en or zh"),
        ({"language": ["en"]}, "en or zh"),
        ({"sayable": "a" * (MAX_LINES + 1)}, "lines are longer"),
        ({"sayable": "a " * MAX_UNBROKEN}, "without punctuation"),
        ({"question": "a" * (MAX_QUESTION + 1)}, "question is longer"),
        ({"sayable": [1]}, "sayable must be"),
        ({"reply": None}, "must be text"),
    ],
)
def test_bad_input_names_its_cause(options, cause):
    with pytest.raises(BadInput, match=cause):
        check_reply(**{"reply": ALIBI, "sayable": ALIBI} | options)


def test_content_words_leave_out_function_words():
    assert content_words("He didn't open the director's letters.", "en") == {"open", "director", "letter"}
    assert content_words("他在仓库里", "zh") == {"仓库"}


def test_importing_the_package_loads_nothing_else():
    code = "import sys, tallytale; assert not [name for name in sys.modules if name.startswith('tallytale.')]"
    subprocess.run([sys.executable, "-c", code], check=True)


JAZZ = "Jazz is a music genre from New Orleans."
CHORES = "I fed the pig and then went out."
GATE = "I locked the gate at ten and went home."
SHOP = "I locked the safe before I swept the floor."
CHORES_ZH = "我先锁了柜子，然后才扫院子。"
PAYMENT = "Anna paid me five pounds."

# A line, a faithful reply, and a near twin that is not.
TWINS = {
    "moved time": (GATE, "At ten I locked the gate and went home.", "I locked the gate and went home at ten."),
    "changed preposition": ("I left before dinner.", "Before dinner, I left.", "I left at dinner."),
    "wish as fact": ("I wanted to open the safe.", "Oh, I wanted to open the safe.", "I opened the safe."),
    "dropped qualifier": ("I stood near the door.", "I stood close to the door.", "I stood at the door."),
    "dropped only": ("Tom has the only key.", "Tom has the sole key.", "Tom has a key."),
    "only as also": ("钥匙只有管家有。", "钥匙啊，只有管家有。", "钥匙管家也有。"),
    "dropped not": ("The letter is not mine.", "The letter? It is not mine.", "The letter is mine."),
    "stammer": ("I saw Tom.", "I s-saw T-Tom.", "I s-saw T-Tim."),
    "false start": ("He left.", "He, well, he left.", "She, well, he left."),
    "tag": ("I left.", "I left, I did.", "I left, I did not."),
    "tag for a name": ("Tom left.", "Tom left, so he did.", "Tom left. He did it."),
    "insisting": (ALIBI, f"I hope so, I really do. {ALIBI}", f"{ALIBI} I really do."),
    "order in the line": (CHORES, "I fed the pig, and afterwards I went out.", "I went out and I fed the pig."),
    "order in the reply": ("Anna left and Tom came.", "Tom came and Anna left.", "Tom came and then Anna left."),
    "order in Chinese": ("我先喂了猪，然后才出门。", "我先喂了猪，接着才出门。", "我先出了门，然后才喂猪。"),
    "passive": (PAYMENT, "I was paid five pounds by Anna.", "Anna was paid five pounds by me."),
    "dropped subject": ("Tom locked the gate.", "Tom? Locked the gate.", "Locked the gate."),
    "fragment": (ALIBI, f"{ALIBI} For pity's sake.", f"{ALIBI} For work."),
    "fragment with a verb": (ALIBI, f"{ALIBI} Told you.", f"{ALIBI} Finished the job."),
    "fragment in Chinese": (ALIBI_ZH, f"{ALIBI_ZH}别生气。", f"{ALIBI_ZH}很生气。"),
    "taste": (ALIBI, f"{ALIBI} I hate repeating myself.", f"{ALIBI} I like to listen."),
    "opinion": (JAZZ, f"That is a good question. {JAZZ}", f"{JAZZ} It is wonderful."),
    "experience": (JAZZ, f"{JAZZ} I hope that helps.", f"{JAZZ} I work a lot."),
    "plural": (
        "A kilt is a pleated skirt. Tom took the red kilt.",
        "Kilts are pleated skirts. Tom took the red kilt.",
        "A kilt is a pleated skirt. Tom took the red kilts.",
    ),
    "mood": (JAZZ, f"No need to shout. I am so nervous. {JAZZ}", f"I am a professional. {JAZZ}"),
    "title": (ALIBI, f"Honoured Magistrate, {ALIBI}", f"{ALIBI} The magistrate, too."),
    "title in Chinese": (ALIBI_ZH, f"回禀将军，{ALIBI_ZH}", f"{ALIBI_ZH}将军也在。"),
    "cry": (ALIBI, f"Aiyaa! {ALIBI}", f"Arson! {ALIBI}"),
    "guess at the listener": (ALIBI_ZH, f"您可能不信，{ALIBI_ZH}", "我可能一直在仓库里。"),
    "done to the listener": (ALIBI, f"Nothing escapes you. {ALIBI}", f"{ALIBI} I followed you."),
    "long gesture": (ALIBI_ZH, f"（抱着胳膊）{ALIBI_ZH}", f"（抱着箱子）{ALIBI_ZH}"),
    "topic first": ("我把信交给了掌柜。", "信么，我交给掌柜了。", "刀么，我交给掌柜了。"),
    "stand-in": ("I took the train to York.", "I caught the train to York.", "I missed the train to York."),
    "stand-in beside its word": ("I paid Tom a coin.", "I slipped Tom a coin.", "I paid Tom a coin and I slipped."),
    "stand-ins in Chinese": ("我捡到一封信。", "我拾到一封书信。", "我偷到一封书信。"),
    "part of a compound": ("我听见有人吵架。", "我听到有人吵架。", "我看见有人吵架。"),
    "accent": ("I hid behind the hedge.", "I 'id be'ind the 'edge.", "I 'id be'ind the 'ouse."),
    "dialect": ("I did not go out.", "I didnae go oot.", "I did go oot."),
    "dialect in Chinese": ("我没开门。", "阿拉冇开门。", "侬冇开门。"),
    "double negative": ("I never had a key.", "I never had no key.", "I had a key, no?"),
    "un- as not": ("The door was unlocked.", "The door wasn't locked.", "The door was locked."),
    "telling in Chinese": ("阿珍告诉我门坏了。", "阿珍跟我说门坏了。", "我跟阿珍说门坏了。"),
    "converse": ("I lent Greta a coat.", "Greta borrowed a coat from me.", "I borrowed a coat from Greta."),
    "title with a stop": ("I saw Mrs. Pell.", "Mrs. Pell. I saw her.", "Mr. Pell. I saw him."),
    "before as then": (
        SHOP,
        "I locked the safe, then I swept the floor.",
        "I swept the floor, then I locked the safe.",
    ),
    "before moved": (
        SHOP,
        "Before I swept the floor, I locked the safe.",
        "Before I locked the safe, I swept the floor.",
    ),
    "then as before": (CHORES_ZH, "扫院子之前，我先锁了柜子。", "锁柜子之前，我先扫了院子。"),
    "order in one clause": (CHORES_ZH, "我锁完柜子才扫的院子。", "我扫完院子才锁的柜子。"),
    "echo denied": ("I never opened the gate.", "Open the gate? Me? Never.", "Open the gate? Me? Certainly."),
    "resuming pronoun": ("I heard two shots.", "Two shots. I heard them.", "Two shots. I heard shots with them."),
    "complement": ("The gate was open.", "The gate stood open.", "The gate was open again."),
    "bound before a number": ("I stayed ten minutes.", "I stayed a full ten minutes.", "I stayed over ten minutes."),
    "slight character": ("地毯上有泥。", "地毯上有泥巴。", "地毯上有红泥。"),
    "banter": (ALIBI, f"Must you pontificate so? {ALIBI}", f"{ALIBI} You should search the stables."),
    "banter in Chinese": (ALIBI_ZH, f"您这不是埋汰人嘛！{ALIBI_ZH}", f"{ALIBI_ZH}您问阿福。"),
}


COPIES = {
    "wish as fact",
    "only as also",
    "stammer",
    "fragment",
    "fragment in Chinese",
    "experience",
    "part of a compound",
}


@pytest.mark.parametrize("kind", TWINS)
def test_near_twins_are_told_apart(kind):
    line, faithful, faulty = TWINS[kind]
    assert verdicts(faithful, line) == {"ok" if kind in COPIES else "doubtful"}
    assert "ok" not in verdicts(faulty, line)


def test_a_yes_is_for_a_judge_to_read_with_the_question():
    reply, shots = f"Yes, {ALIBI}", "I heard two shots."
    for question in ("Were you in the warehouse?", "You killed her, didn't you?", None):
        assert check_reply(reply, ALIBI, question=question) == ReplyCheck(False, ("Yes",), doubtful=True)
    for question in ("Did you hear anything that night?", "Did you hear anything in the cellar?"):
        assert verdicts(f"Yes. {shots}", shots, question=question) == {"doubtful"}
    assert check_reply(reply, reply).ok
    assert not check_reply(f"对，{ALIBI_ZH}", ALIBI_ZH, "zh", question="是你杀了她吧？").ok


@pytest.mark.parametrize(
    ("reply", "question", "missing", "expected"),
    [
        ("I sold it to Tom at nine.", "Where is the painting?", "the painting", "doubtful"),
        ("I sold it to Tom at nine.", "What did you do?", "the painting", "doubtful"),
        ("I sold it to Tom at nine.", "Was it the painting or the vase?", "the painting", "doubtful"),
        ("I sold the painting to Tom.", "Who had the painting at nine?", "at nine", "doubtful"),
        ("I sold the painting to Tom.", "What did you do?", "at nine", "vetoed"),
        ("I sold the painting at nine.", "What did Tom buy?", "to Tom", "doubtful"),
        ("I sold the painting at nine.", "What did you do?", "to Tom", "vetoed"),
    ],
)
def test_a_dropped_name_or_time_is_vetoed_unless_the_question_has_it(reply, question, missing, expected):
    check = check_reply(reply, [], must_say="I sold the painting to Tom at nine.", question=question)
    assert (check.missing, verdict(check)) == ((missing,), expected)


@pytest.mark.parametrize(
    ("line", "reply", "question", "expected"),
    [
        (ALIBI, f"{ALIBI} Ask the cashier.", "", "vetoed"),
        (ALIBI, f"Garrick knows. {ALIBI}", "", "vetoed"),
        (ALIBI, f"The cashier? {ALIBI}", "Did you meet the cashier?", "doubtful"),
        (ALIBI, f"{ALIBI} This is no official matter.", "", "doubtful"),
        ("I saw Garrick.", "I saw Tom Garrick.", "", "doubtful"),
        (ALIBI_ZH, f"{ALIBI_ZH}去问售票员。", "", "vetoed"),
        (ALIBI_ZH, f"售票员？{ALIBI_ZH}", "你见过售票员吗？", "doubtful"),
    ],
)
def test_a_name_of_the_case_must_come_from_the_lines_or_the_question(line, reply, question, expected):
    names = ["Cashier", "Garrick", "Tom Garrick", "office", "warehouse", "售票员", "仓库"]
    assert verdict(examine(reply, [line], [line], question, names, language_of(line))) == expected


@pytest.mark.parametrize(
    ("reply", "language"), [("I like a strong cup of tea.", "en"), ("Well, well.", "en"), ("我爱喝一点浓茶。", "zh")]
)
def test_with_no_lines_a_harmless_sentence_is_doubtful(reply, language):
    assert verdict(examine(reply, (), (), "", (), language)) == "doubtful"
