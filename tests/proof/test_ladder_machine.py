"""Two ladders of lies against the rules as written, with broken lies found by trying every assignment of clues."""

from itertools import product

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tallytale.knowledge.beliefs import Belief, Lie, State
from tallytale.knowledge.ladders import Pressure
from tallytale.knowledge.questioning import QuestioningState, Reaction, ask, leave, show
from tests.support.machines import explore

SECRETS = ("door", "purse")
entries = st.sampled_from(("a", "b", "c", "d", "ab", "cd"))  # two letters need both clues
ladders = st.lists(st.lists(entries, min_size=1, max_size=2, unique=True), min_size=1, max_size=3)


class Ladders(RuleBasedStateMachine):
    def __init__(self, reached):
        super().__init__()
        self.reached = reached
        self.memory = QuestioningState()
        self.shown = set()
        self.pressure, self.step, self.asked = (dict.fromkeys(SECRETS, 0) for _ in range(3))

    @initialize(both=st.tuples(ladders, ladders))
    def write_the_suspect(self, both):
        self.ladders = dict(zip(SECRETS, both, strict=True))
        self.beliefs = {
            secret: Belief(
                State.CONCEALED,
                f"{secret} truth",
                [Lie(f"{secret} lie {n}", [list(entry) for entry in lie]) for n, lie in enumerate(ladder)],
            )
            for secret, ladder in self.ladders.items()
        }

    @rule(about=st.lists(st.sampled_from(SECRETS), min_size=1, unique=True))
    def question(self, about):
        self.memory, answers = ask(self.beliefs, self.memory, about, Pressure())
        for secret in about:
            self._press(secret, self.asked[secret] < 2)
            self.asked[secret] += 1
        assert [answer.fact for answer in answers] == about
        self._hear(answers, moving=[secret for secret in about if self._can_move(secret)][:1])

    @rule(clue=st.sampled_from("abcdx"))
    def show_a_clue(self, clue):
        self.memory, answers = show(self.beliefs, self.memory, clue, (), Pressure())
        touched = [secret for secret in SECRETS if any(clue in entry for lie in self.ladders[secret] for entry in lie)]
        for secret in touched:
            self._press(secret, 2 * (clue not in self.shown))
        self.shown.add(clue)
        ready, answered = [secret for secret in touched if self._can_move(secret)], [each.fact for each in answers]
        assert answered in ([[secret] for secret in ready or touched] or [[]])
        self._hear(answers, moving=answered if ready else [])

    @rule()
    def walk_away(self):
        self.memory = leave(self.memory)
        self.asked = dict.fromkeys(SECRETS, 0)

    def _press(self, secret, amount):
        self.pressure[secret] = min(5, self.pressure[secret] + amount)

    def _is_broken(self, secret):
        step, ladder = self.step[secret], self.ladders[secret]
        choices = product(*ladder[: step + 1]) if step < len(ladder) else ()
        return any(len(set(chosen)) == len(chosen) and self.shown.issuperset("".join(chosen)) for chosen in choices)

    def _can_move(self, secret):
        is_last_of_several = 1 <= self.step[secret] == len(self.ladders[secret]) - 1
        return self._is_broken(secret) and self.pressure[secret] >= (5 if is_last_of_several else 3)

    def _hear(self, answers, moving):
        for answer in answers:
            secret = answer.fact
            self.step[secret] += secret in moving
            is_out = self.step[secret] == len(self.ladders[secret])
            assert answer.line == (f"{secret} truth" if is_out else f"{secret} lie {self.step[secret]}")
            assert (answer.reaction is Reaction.ADMITS) == (is_out and secret in moving)
            if secret not in moving:
                assert (answer.reaction is Reaction.CORNERED) == self._is_broken(secret)
            self.reached |= {answer.reaction, f"{self.step[secret]} lies gone"}

    @invariant()
    def the_memory_agrees(self):
        for secret in SECRETS:
            kept = self.memory.secret(secret)
            assert (kept.pressure, kept.step) == (self.pressure[secret], self.step[secret])


def test_ladders_agree_with_the_rules_as_written():
    assert explore(Ladders) >= {"calm", "shaken", "cornered", "retreats", "admits", "3 lies gone"}
