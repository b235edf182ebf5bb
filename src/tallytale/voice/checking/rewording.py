"""Ways to bring a reply nearer to the words of its line without changing what it says."""

from collections.abc import Iterator

from tallytale.voice.checking.lexicon import Lexicon, Phrase


class Rewording:
    def __init__(self, lines: str, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._own: dict[Phrase, str] = {}
        reached = 0
        # The 见 of 听见 is not the line's word for seeing.
        for roots, start, end in sorted(self._phrases(lines), key=lambda each: (each[1], -each[2])):
            if end > reached or not lexicon.writes_han:
                self._own[roots], reached = lines[start:end], end

    def steps_from(self, reply: str) -> Iterator[str]:
        """The reply with one loose word replaced by the line's own, or with one turn of speech made plain."""
        found = sorted(self._phrases(reply), key=lambda each: -len(each[0]))
        for roots, start, end in found:
            for meant in self._lexicon.stand_ins[roots]:
                if meant == roots or meant not in self._own:
                    continue
                if all(start <= first and last <= end for other, first, last in found if other == meant):
                    yield reply[:start] + self._own[meant] + reply[end:]
        for pattern, plain in self._lexicon.plainer.items():
            for match in pattern.finditer(reply):
                yield reply[: match.start()] + match.expand(plain) + reply[match.end() :]

    def _phrases(self, text: str) -> Iterator[tuple[Phrase, int, int]]:
        units = self._lexicon.spelling.units(text)
        roots = tuple(self._lexicon.lemma(unit.text) for unit in units)
        for at, unit in enumerate(units):
            for end in range(at + 1, len(units) + 1):
                if roots[at:end] not in self._lexicon.stand_in_beginnings:
                    break
                if roots[at:end] in self._lexicon.stand_ins:
                    yield roots[at:end], unit.start, units[end - 1].end


def in_order(text: str, lexicon: Lexicon) -> str:
    """Writes "B after A" and "before B, A" as "A, then B"."""
    for pattern, ordered in lexicon.sequences.items():
        text = pattern.sub(ordered, text)
    return text
