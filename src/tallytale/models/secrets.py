"""Keeping keys and passwords out of messages and records."""

import re
from base64 import b64encode
from urllib.parse import unquote, urlsplit

_HIDDEN = "[hidden]"
# Providers quote a wrong key with its middle starred out.
_KEY_FRAGMENT = re.compile(r"\bsk-[\w*.-]{4,}")


def public_url(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


class Secrets:
    def __init__(self, key: str, *urls: str) -> None:
        written = [key]
        for parts in map(urlsplit, urls):
            user, password = parts.username or "", parts.password or ""
            written += [password or user, *(pair.partition("=")[2] for pair in parts.query.split("&"))]
            if user or password:
                written.append(b64encode(unquote(f"{user}:{password}").encode()).decode())
        spellings = {spelling for secret in written if secret for spelling in (secret, unquote(secret))}
        self._secrets = sorted(spellings, key=len, reverse=True)

    def hide_in_reply(self, text: str) -> str:
        """Spares stand-ins such as "x" or "anything", which local servers take as keys and stories use as words."""
        for secret in self._secrets:
            if len(secret) >= (16 if secret.isalpha() else 8):
                text = text.replace(secret, _HIDDEN)
        return text

    def hide_in_error(self, text: str) -> str:
        text = self.hide_in_reply(text)
        for secret in self._secrets:
            text = re.sub(rf"(?<!\w){re.escape(secret)}(?!\w)", _HIDDEN, text)
        return _KEY_FRAGMENT.sub(_HIDDEN, text)
