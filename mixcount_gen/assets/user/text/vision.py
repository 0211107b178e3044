"""Asking a vision model for an object's text, through an OpenAI-compatible endpoint."""

import base64
import re
from typing import Annotated, Any, Self

import httpx
from pydantic import BaseModel, StringConstraints, ValidationError, model_validator
from tenacity import Retrying, retry_if_exception_type, stop_after_attempt

from mixcount_gen.assets.fetch.web import MAX_TRIES, Transient, checked, client_for, with_retries
from mixcount_gen.core.catalog import words
from mixcount_gen.core.errors import BadInput, MixCountError, first_fault

PROMPT = """This picture shows one object from several sides, in views that stand side by side.
Copies of it will be counted in pictures, by your words alone.
Its file is called {name!r}, which may be wrong or mean nothing.
Say only what you can see. Leave out the background, the lighting, and how large it is.
Reply with one JSON object that has these keys, all in English:
- "category": what it is, as a singular noun of 1 to 3 words, such as "hex nut"
- "short": about 3 words that include the category, such as "brass hex nut"
- "plural": the short text in the plural
- "concise": about 6 words that include the category
- "detailed": one or two sentences that would tell it from similar objects"""
_MAX_WORDS = {"category": 3, "short": 6, "plural": 8, "concise": 12}
# Some servers put the opening tag in the prompt, so only the closing one is sure to be in the reply.
_REASONING = re.compile(r"\A.*</(think|thinking|thought)>", re.DOTALL)

Phrase = Annotated[str, StringConstraints(strip_whitespace=True, max_length=120, pattern=r"^\w[\w ,'&+-]*$")]


class Reply(BaseModel):
    """The text that a vision model is asked for."""

    category: Phrase
    short: Phrase
    plural: Phrase
    concise: Phrase
    detailed: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=15, max_length=600, pattern=r"^[^\x00-\x1f]+$")
    ]

    @model_validator(mode="after")
    def _agrees_with_itself(self) -> Self:
        for field, max_words in _MAX_WORDS.items():
            if len(getattr(self, field).split()) > max_words:
                raise ValueError(f"{field} has over {max_words} words")
        if not words(self.category) <= words(self.short) & words(self.concise):
            raise ValueError("short and concise must include the category")
        return self


class BadReply(MixCountError):
    """The model answered, but not as asked."""


class VisionModel:
    def __init__(self, endpoint: str, name: str, key: str) -> None:
        if not (key.isascii() and key.isprintable()):
            raise BadInput("The API key holds a character that cannot be sent. Copy it again.")
        self.name, self._key = name, key
        self._url = f"{endpoint.rstrip('/').removesuffix('/chat/completions')}/chat/completions"
        self._client = client_for(self._url, "--endpoint", {"Authorization": f"Bearer {key}"} if key else {})

    def describe(self, png: bytes, name: str) -> Reply:
        """Return the text for the pictured object. A reply that is not as asked goes back with the reason."""
        url = f"data:image/png;base64,{base64.b64encode(png).decode()}"
        content = [
            {"type": "text", "text": PROMPT.format(name=name)},
            {"type": "image_url", "image_url": {"url": url}},
        ]
        messages = [{"role": "user", "content": content}]
        return Retrying(stop=stop_after_attempt(MAX_TRIES), retry=retry_if_exception_type(BadReply), reraise=True)(
            self._reply, messages
        )

    def _reply(self, messages: list[dict[str, Any]]) -> Reply:
        text = _REASONING.sub("", with_retries(self._ask, messages))
        try:
            return Reply.model_validate_json(text[text.find("{") : text.rfind("}") + 1])
        except ValidationError as error:
            fault = first_fault(error)
            messages += [
                {"role": "assistant", "content": text},
                {"role": "user", "content": f"{fault}. Reply again, with the JSON alone."},
            ]
            raise BadReply(f"the model's reply was not as asked ({fault})") from None

    def _ask(self, messages: list[dict[str, Any]]) -> str:
        """Return the text of one chat completion."""
        try:
            response = checked(
                self._client.post(self._url, json={"model": self.name, "messages": messages}), self._hidden
            )
            return self._hidden(str(response.json()["choices"][0]["message"]["content"]))
        except httpx.TransportError as error:
            raise Transient(f"{self._client.base_url.host} did not answer: {self._hidden(str(error))}") from None
        except (ValueError, LookupError, TypeError):
            raise MixCountError(
                "--endpoint: its answer is not a chat completion. Check the address, which often ends in /v1."
            ) from None

    def _hidden(self, text: str) -> str:
        """Return the text without the API key, which some servers repeat in their replies."""
        return text.replace(self._key, "***") if len(self._key) > 7 else text
