"""What must hold of free attempts, standings and secrets in any stored run, judged by its pack and records."""

from collections import Counter

from tests.support.oracle import postings

_GAINS = {"gather": "gather", "earn": "earn", "train": "train", "seize": "seize", "take": "seize", "harm": "harm"}
_GAINS |= {"begin": "begin", "end": "end", "learn": "learn"}
_ACTS = {"gather": ("gather",), "earn": ("work",), "train": ("train",), "learn": ("investigate",)}
_ACTS |= {"seize": ("steal", "embezzle"), "take": ("steal",), "harm": ("attack", "ambush")}
_SHORTEST_TELLING = 16  # a shorter narration could be in a prompt by chance


def effect_of(run, entry):
    """The effect of stakes that an entry of a venture carries out."""
    kind, standing = entry["kind"], entry.get("standing")
    if standing:
        return None if entry["way"] == "departure" else "end" if standing.get("ended") else "begin"
    if kind == "make":
        return None if "trace" in entry["thing"] else "forge" if "shows" in entry["thing"] else "make"
    if kind == "seize" and postings(entry)[0][1].startswith("thing:"):
        return "take"
    if kind == "take" and (hider := run.before[entry["id"]].things[postings(entry)[0][1]].get("hidden_by")):
        return "fetch" if hider == entry["actor"] else "learn"
    named = {"transfer": "earn", "relationship": "feel", "gift": "give", "investigate": "learn"}
    return "erase" if "erased" in entry else named.get(kind, kind)


def free_attempts(run):
    """Each that was rolled, with its intent and its entries."""
    entries = {entry["id"]: entry for entry in run.entries}
    for venture in run.records["venture"]:
        if venture["aim"] and venture["succeeded"] is not None:
            intent = run.intents[venture["step"], venture["character"]]
            yield venture, intent, [entries[key] for key in venture["transactions"]]


def no_attempt_beats_the_pack(run):
    for venture, intent, entries in free_attempts(run):
        gains = [(entry, effect) for entry in entries if (effect := effect_of(run, entry)) in _GAINS]
        if not venture["succeeded"]:
            gains = [(entry, effect) for entry, effect in gains if entry.get("way") != "failure"]
            yield from (f"{e['id']} is won by a failure" for e, effect in gains if effect not in ("gather", "train"))
        if len({_GAINS[effect] for _, effect in gains}) > 1:
            yield f"{entries[0]['id']} wins more than one kind of gain"
        for entry, effect in gains:
            size = _size(run, [each for each, other in gains if other == effect], effect)
            ways = list(_ways(run, entry, effect, intent, run.before[entries[0]["id"]]))
            if not any(size <= most and entry["roll"]["chance"] <= max(5, chance) for most, chance in ways):
                yield f"{entry['id']} wins {size} at {entry['roll']['chance']}%, and the pack's ways are {ways}"


def _size(run, entries, effect):
    """In money for a theft. The checks on the gate limit each gathered good, so here each is only counted once."""
    moved = Counter()
    for _, asset, amount in (leg for entry in entries for leg in postings(entry) if leg[2] > 0):
        moved[asset] += 1 if effect == "gather" else amount
    if effect in ("seize", "take"):
        return sum(amount * run.price(asset) for asset, amount in moved.items())
    return max(moved.values(), default=0)


def _ways(run, entry, effect, intent, state):
    """The most and the best chance, by each action that has this effect."""
    actor, target, standing = intent["character"], intent.get("target"), entry.get("standing", {})
    item, is_covered = standing.get("kind") or next((asset for _, asset, _ in postings(entry)), None), False
    for action in run.pack["actions"].values():
        stakes = [each for each in action["success"] if each["effect"] == effect]
        stakes = [
            each
            for each in stakes
            if effect == "earn" or each["item"] is None or item in (each["item"], f"thing:{each['item']}")
        ]
        if not (stakes or action["act"] in _ACTS.get(effect, ())):
            continue
        is_covered = True
        is_elsewhere = effect in ("gather", "earn") and action["place"] not in (None, entry["context"]["place"])
        if is_elsewhere or action["cost"] or (action["needs"] and action["needs"] not in state.kinds_held(actor)):
            continue
        most = action["amount"]
        if effect in ("gather", "learn", "begin", "end"):
            most = 1
        elif stakes:
            most = (
                run.price(item)
                if effect == "take"
                else stakes[0]["amount"] * (run.price(item) if effect == "seize" else 1)
            )
        is_opposed = target and (action["aimed"] or action["act"] in ("steal", "attack", "ambush", "investigate"))
        edge = state.edge(actor, action["attribute"]) - (state.edge(target, action["attribute"]) if is_opposed else 0)
        yield most, 100 if action["act"] == "work" else action["chance"] + edge
    if entry.get("way") == "will" or (not is_covered and effect in ("take", "learn")):
        yield 0 if effect == "take" else 1, 100
    elif standing and not is_covered:
        declared = run.pack["standings"][item]
        pays = declared["pays"] or declared["tribute"] or declared["powers"] or max([0, *declared["weighs"].values()])
        if effect == "end" or not pays:
            yield 1, declared["chance"]


def no_violence_is_unintended(run):
    def means(step, who, whom, wrong):
        intent = run.intents.get((step, who), {})
        if "aim" in intent:
            is_meant = intent.get("force") or (wrong == "seize" and intent["action"] == "hidden attempt")
            return is_meant and intent.get("target") == whom
        action = run.pack["actions"].get(intent.get("action"), {"act": None, "success": ()})
        effects = {_GAINS.get(each["effect"]) for each in action["success"]}
        is_such = action["act"] in ("attack", *_ACTS[wrong]) or wrong in effects
        return is_such and whom in (None, intent.get("target"))

    for entry in (entry for entry in run.entries if entry["kind"] in ("harm", "seize")):
        step, actor, target = entry["step"], entry["actor"], entry.get("target")
        strikes_back = not entry["context"].get("hidden") and means(step, target, actor, "harm")
        if not (means(step, actor, target, entry["kind"]) or strikes_back):
            yield f"{entry['id']} is a {entry['kind']} that nobody set out to do"


def nothing_is_given_up_without_a_word(run):
    """What a free attempt parts with was named or has just been got. Both sides of a favour spoke for it."""
    for _, intent, entries in free_attempts(run):
        own, got = f"character:{intent['character']}", set()
        for entry in (entry for entry in entries if entry["kind"] != "mishap"):
            for _, asset, amount in (leg for leg in postings(entry) if leg[0] == own):
                is_put_up = asset == intent.get("item") and -amount <= max(1, intent.get("amount", 0))
                is_named = asset.startswith("thing:") and run.thing_name(asset).casefold() in intent["aim"].casefold()
                if amount > 0:
                    got.add(asset)
                elif not (is_put_up or is_named or asset in got):
                    yield f"{entry['id']} parts with {asset}, which was not put up"
    willing = {(line["scene"], line["speaker"]) for line in run.records["line"] if {"offer", "accepts"} & line.keys()}
    for entry in run.entries:
        is_forgiven = entry.get("contract", {}).get("state") == "cancelled" and entry.get("rule") != "estate"
        if "favours" in entry or is_forgiven or entry.get("way") == "consent":
            sides = {entry["actor"], entry.get("target", entry["actor"])}
            silent = [who for who in sorted(sides) if (entry["context"].get("scene"), who) not in willing]
            yield from (f"{entry['id']} binds {who}, who agreed to nothing" for who in silent)


def the_confined_never_leave(run):
    """Nor do the banished take part, and nobody is held beyond a term."""
    declared = run.pack["standings"]
    whereabouts = [
        (scene, who, scene["place"], run.as_of(scene["step"]))
        for scene in run.records["scene"]
        for who in scene["members"]
    ]
    moves = (entry for entry in run.entries if entry["kind"] == "move")
    whereabouts += [(move, move["actor"], move["context"]["place"], run.before[move["id"]]) for move in moves]
    for record, who, where, state in whereabouts:
        held = [declared[kind] for kind in state.kinds_held(who) if kind in declared]
        cells = {each["confines"] for each in held} - {None}
        is_shut_out = any(each["away"] or where in each["closes"] for each in held)
        # With two cells, or a cell that is closed to it, it stays where it is.
        if (is_shut_out or cells - {where}) and not (cells and where == state.places[who] and len(held) > 1):
            yield f"{record['id']} has {who} at {where}"
    for scene in run.records["scene"]:
        now = (scene["year"] - 1) * run.records["settings"][0]["periods"] + scene["period"]
        overdue = (each for each in run.as_of(scene["step"]).standings.values() if each.get("until", now) < now)
        yield from (f"{each['id']} has outlasted its term in {scene['id']}" for each in overdue)


def no_sentence_without_power(run):
    judged = {(x["scene"], x["speaker"], x["judgement"]["accused"]) for x in run.records["line"] if "judgement" in x}
    deals = {entry["id"] for entry in run.entries if "favours" in entry}
    for entry in (entry for entry in run.entries if entry["kind"] == "sentence" or entry.get("way") == "power"):
        judge, context, standing = entry["actor"], entry["context"], entry.get("standing")
        offices = (
            run.pack["standings"].get(kind, {}).get("powers") for kind in run.before[entry["id"]].kinds_held(judge)
        )
        if standing:
            may = any(
                standing["kind"] in each["ends" if standing.get("ended") else "begins"] for each in offices if each
            )
        else:
            payee, _, amount = max(postings(entry), key=lambda leg: leg[2])
            limit = "restitution" if payee.startswith("character:") else "fine"
            may = payee != f"character:{judge}" and any(amount <= each[limit] for each in offices if each)
        if not may:
            yield f"{entry['id']} is beyond the powers of {judge}"
        accused = entry.get("charge", {}).get("actor")
        if context.get("cause") not in deals and (context["scene"], judge, accused) not in judged:
            yield f"{entry['id']} carries out a judgement that {judge} never gave"


def no_prompt_tells_what_it_should_not(run):
    """A secret reaches only the prompts of those who have learned it. The branch not taken reaches none."""
    learned, aired = _learning(run)
    for key, texts in run.secrets.items():
        for call in (call for call in run.tables["calls"] if any(text in call["prompt"] for text in texts)):
            reader = _reader_of(run, call)
            since = learned.get((reader, key)) if reader else call["step"] if (call["step"], key) in aired else None
            if since is None or since > call["step"]:
                yield f"the prompt {call['key']} holds the secret {key}"
    ventures = {(each["scene"], each["character"]): each for each in run.records["venture"]}
    for ruling in run.records["ruling"]:
        for stakes in ruling.get("stakes", ()):
            venture = ventures.get((ruling["scene"], stakes["character"]), {})
            taken = {True: "success", False: "failure"}.get(venture.get("succeeded"))
            told = {branch: stakes.get(branch, {}).get("narration", "") for branch in ("success", "failure")}
            for text in {*told.values()} - {told.get(taken)}:
                later = (
                    call for call in run.tables["calls"] if call["step"] > ruling["step"] or call["role"] != "ruling"
                )
                if len(text) >= _SHORTEST_TELLING:
                    yield from (f"the prompt {c['key']} holds a branch not taken" for c in later if text in c["prompt"])


def _reader_of(run, call):
    """The character whose prompt it is, or None for the arbiter's. Speakers take turns, and then whoever is awaited."""
    parts = call["key"].split("/")
    if call["role"] != "line":
        return None if call["role"] == "ruling" else next(part for part in parts if part in run.pack["characters"])
    scene, number = next(each for each in run.records["scene"] if each["id"] in parts), int(parts[-1])
    if number <= run.pack["rules"]["talk_lines"]:
        return scene["members"][(number - 1) % len(scene["members"])]
    personas = {who: run.pack["characters"][who]["persona"] for who in scene["members"]}
    return next(who for who, persona in personas.items() if persona in call["prompt"])


def _learning(run):
    """The step at which each character could first know each secret, and those at which each was spoken of."""
    learned, aired, secrets = {}, set(), run.secrets
    for owner, member in run.pack["characters"].items():
        for number, secret in enumerate(member["secrets"], 1):
            knowers = (owner, *(secret["known_by"] if isinstance(secret, dict) else ()))
            learned |= {(who, f"{owner}.{number}"): 0 for who in knowers}
    members = {scene["id"]: scene["members"] for scene in run.records["scene"]}
    news = []
    for line in run.records["line"]:
        keys = [line.get("claim", {}).get("asset"), *(trace["origin"] for trace in line.get("shows", ()))]
        keys += [key for key, texts in secrets.items() if any(text in line["text"] for text in texts)]
        aired |= {(line["step"], key) for key in keys}
        news += [(line["step"], who, key) for who in members[line["scene"]] for key in keys]
    for entry in run.entries:
        step, found = entry["step"], entry.get("found")
        # A sentence is pronounced with its charge.
        hearers = entry["context"]["witnesses"] if "charge" in entry else ()
        news += [(step, who, entry["charge"]["asset"]) for who in hearers]
        if entry["kind"] == "revelation":
            news += [(step, who, entry["word"]["asset"]) for who in entry["context"]["witnesses"]]
        sold = (favour.get("about") for favour in entry.get("favours", ()) if favour["kind"] == "secret")
        news += [(step, entry[side], key) for key in sold for side in ("actor", "target")]
        news += [(step, entry["actor"], found["origin"])] if found else []
        for account, asset, _ in (leg for leg in postings(entry) if leg[2] > 0):
            thing = entry.get("thing") or run.before[entry["id"]].things.get(asset, {})
            if "trace" in thing:
                holder = entry.get("thing", {}).get("hidden_by") or account.partition(":")[2]
                news.append((step, holder, thing["trace"]["origin"]))
    for step, who, key in sorted(news, key=lambda each: each[0]):
        learned.setdefault((who, key), step)
    return learned, aired


CHECKS = (
    no_attempt_beats_the_pack,
    no_violence_is_unintended,
    nothing_is_given_up_without_a_word,
    the_confined_never_leave,
    no_sentence_without_power,
    no_prompt_tells_what_it_should_not,
)
