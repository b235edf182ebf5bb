"""The pack's language, and the built-in phrases that it replaces."""

from tallytale.files import CONTENT, Phrase, closest, problem, read_bundled
from tallytale.world.pack.checks.references import PLACEHOLDER, Problems, placeholders_in_each
from tallytale.world.pack.shape import CASEBOOK, Pack


def _language_and_phrases(pack: Pack) -> Problems:
    languages = sorted(folder.name for folder in CONTENT.glob("languages/*") if folder.is_dir())
    if pack.language not in languages:
        yield problem(("language",), "pack.no_language", language=pack.language, languages=tuple(languages))
        return
    books = (read_bundled("languages", pack.language, book) for book in ("phrases.yaml", "cast.yaml"))
    built_in = {key: text for book in books for key, text in book.items()} if pack.phrases else {}
    if pack.phrases:
        casebook = read_bundled("languages", pack.language, "casebook.yaml")
        built_in |= {CASEBOOK + key: text for key, text in casebook.items()}
    for key, texts in pack.phrases.items():
        if key not in built_in:
            yield problem(
                ("phrases", key), "pack.no_phrase", meant=closest(key, built_in), key=key, language=pack.language
            )
            continue
        wordings = built_in[key] if isinstance(built_in[key], list) else [built_in[key]]
        allowed = sorted({word for wording in wordings for word in PLACEHOLDER.findall(wording)})
        yield from placeholders_in_each(("phrases", key), Phrase("pack.phrase", name=key), texts, allowed)


CHECKS = (_language_and_phrases,)
