"""Small stories in both languages, alike line for line."""

from msgspec.structs import replace

from tallytale.voice.understanding.by_words import understand
from tallytale.voice.understanding.story import Showable, Story, StoryLine


def topic(id, asked, text=None, **more):
    return StoryLine(id, asked, text, is_topic=True, **more)


def detail(id, asked, text, **more):
    return StoryLine(id, asked, text, parent=id.partition("/")[0] or None, **more)


ENGLISH = Story(
    "en",
    "ada",
    {"ada": ("Ada Quill", "the astronomer"), "ben": ("Dr Ben Okafor",), "cy": ("Prop master",)},
    (("dressing room", "greenroom"),),
    (
        topic("ada", "where Ada was that night", "I was in the cellar.", then="room"),
        detail("ada/task", "What were you doing there?", "Bottling plums."),
        detail("ada/witness", "Can anyone confirm that?", "Only the cat."),
        topic("ben", "where Ben was that night"),
        topic("room", "who went into the dressing room"),
        topic("cash", "what became of the takings", cues=("envelope", "stole", "who did it")),
        topic("police", "when the police were called", "I rang them myself.", cues=("alarm",)),
        detail("police/where", "Where was that?", "In the lodge.", is_stopgap=True),
        detail("police/origin", "How do you know? Who told you?", "I was there.", is_stopgap=True),
        topic("front", "the front gate"),
        topic("side", "the side gate"),
        topic("loan", "a private loan", about=("ada",)),
        topic("bank", "a bank loan", about=("ben",)),
        detail("/years", "How long have you worked here?", "Thirty years."),
        detail("/ben", "What do you think of Ben?", "He hums."),
        detail("/self", "Who are you? What is your name? What do you do here?", "Ada Quill.", is_stopgap=True),
        detail("/cy", "Who is Prop master? Tell me about Prop master.", "A maker.", is_stopgap=True, about=("cy",)),
        detail("/briefing", "What happened? What is going on here?", "The takings went.", is_stopgap=True),
    ),
    (
        Showable("film", ("camera footage", "video")),
        Showable("log", ("door log",)),
        Showable("#1", ("Dr Ben Okafor on the side gate",), is_statement=True),
    ),
)
CHINESE = Story(
    "zh",
    "ada",
    {"ada": ("周明远", "道具师"), "ben": ("林秀",), "cy": ("门房",)},
    (("化妆间", "梳洗室"),),
    (
        topic("ada", "周明远当晚在哪里", "我在地窖。", then="room"),
        detail("ada/task", "你在那里做什么？", "腌梅子。"),
        detail("ada/witness", "有谁能作证？", "只有猫。"),
        topic("ben", "林秀当晚在哪里"),
        topic("room", "谁进过化妆间"),
        topic("cash", "票款的下落", cues=("信封", "偷")),
        topic("police", "报警的时间", "是我打的。"),
        detail("police/where", "在哪儿？什么地方？", "在传达室。", is_stopgap=True),
        detail("police/origin", "你怎么知道的？谁告诉你的？", "我在场。", is_stopgap=True),
        detail("/years", "你在这里干了多少年？", "三十年。"),
        detail("/ben", "你觉得林秀这人怎么样？", "爱哼歌。"),
        detail("/self", "你是谁？你叫什么名字？你是做什么的？", "周明远。", is_stopgap=True),
        detail("/cy", "门房是谁？说说门房。", "一位老人。", is_stopgap=True, about=("cy",)),
        detail("/briefing", "发生了什么？出了什么事？", "票款没了。", is_stopgap=True),
    ),
    (Showable("film", ("监控录像", "视频")), Showable("log", ("门禁记录",))),
)


def story_for(question):
    return ENGLISH if question.isascii() else CHINESE


def meant(question, to="ada", last=None, story=None):
    """As in a game, the stopgaps of a topic are there only while it is in hand."""
    story = story or story_for(question)
    lines = (line for line in story.lines if not (line.is_stopgap and line.parent not in (None, last)))
    told = tuple(replace(line, is_told=line.id == last) for line in lines)
    return understand(replace(story, speaker=to, lines=told, in_hand=(last,) if last else ()), question)
