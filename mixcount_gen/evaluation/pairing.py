"""Finding the query that each prediction answers."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property

from mixcount_gen.core.errors import BadInput, suggest
from mixcount_gen.core.parsing.typed_text import plain_text
from mixcount_gen.evaluation.predictions import Answer
from mixcount_gen.evaluation.query import Query, id_by_words, path_endings

_MAX_NAMES_COMPARED = 5000


def pair(answers: Iterable[Answer], queries: Sequence[Query], wanted: Collection[Query]) -> dict[Query, Answer]:
    """Return the answer to each query that has one.

    An answer that names no query is an error, and so is a second answer to a query. Where a name fits several queries,
    those in `wanted` are preferred.
    """
    ids = _QueryIndex("query", ((id_, query) for query in queries for id_ in {query.id, query.listed_id}), _other_ids)
    images = _QueryIndex("image", ((query.image_name, query) for query in queries), _other_image_names)
    paired: dict[Query, Answer] = {}
    for answer in answers:
        found = ids.find(answer, answer.id) if answer.id else _find_by_image_and_text(answer, images)
        found = [query for query in found if query in wanted] or found
        if len({query.listed_id for query in found}) > 1:
            raise BadInput(f"{answer.where} fits {len(found)} queries. Name one by its id, such as '{found[0].id}'.")
        for query in found:
            if (first := paired.setdefault(query, answer)) is not answer:
                raise BadInput(
                    f"{answer.where} is a second prediction for '{query.id}', after {first.where}. Keep one."
                )
    return paired


class _QueryIndex:
    """A look-up of queries by exact name or, failing that, by name in any case and spacing, or by an alias."""

    def __init__(
        self, kind: str, named: Iterable[tuple[str, Query]], aliases: Callable[[Query], Iterable[str]] = lambda _: ()
    ) -> None:
        self._kind, self._exact, self._aliases = kind, _grouped(named), aliases

    def find(self, answer: Answer, name: str, *other_forms: str) -> list[Query]:
        for form in (name, *other_forms):
            if found := self._exact.get(form) or self._folded.get(_folded(form)):
                return found
        if found := self._by_alias.get(_folded(name)):
            return found
        alike = [known for known in self._exact if len(self._exact) <= _MAX_NAMES_COMPARED or known[:6] == name[:6]]
        hint = suggest(name[:200], alike[:_MAX_NAMES_COMPARED]) if alike else ""
        raise BadInput(f"{answer.where}: there is no {self._kind} called {name[:200]!r}. {hint}".strip())

    @cached_property
    def _folded(self) -> dict[str, list[Query]]:
        return _grouped((_folded(name), query) for name, named in self._exact.items() for query in named)

    @cached_property
    def _by_alias(self) -> dict[str, list[Query]]:
        queries = dict.fromkeys(query for named in self._exact.values() for query in named)
        return _grouped((alias, query) for query in queries for alias in set(map(_folded, self._aliases(query))))


def _other_image_names(query: Query) -> list[str]:
    """Return a photograph's name with fewer folders, and its path with any number of them. A scene has none."""
    if not query.image_name.endswith(query.image.name):
        return []
    return [*path_endings(query.image_name), str(query.image), *path_endings(str(query.image))]


def _other_ids(query: Query) -> list[str]:
    return [id_by_words(name, query.text) for name in _other_image_names(query)]


def _find_by_image_and_text(answer: Answer, images: _QueryIndex) -> list[Query]:
    """Return the queries that fit an answer's image and, if it gives one, its text.

    An image may be named by any path that ends in its name, and a scene by its folder too.
    """
    folder = answer.image.replace("\\", "/").split("/")[-2:-1]
    queries = images.find(answer, answer.image, *path_endings(answer.image), *folder)
    if not answer.text:
        return queries
    return _QueryIndex(f"query of {answer.image}", ((query.text, query) for query in queries)).find(answer, answer.text)


def _grouped(named: Iterable[tuple[str, Query]]) -> dict[str, list[Query]]:
    groups = defaultdict(list)
    for name, query in named:
        groups[name].append(query)
    return groups


def _folded(name: str) -> str:
    """Return a name in a form that ignores case, spacing and the direction of slashes."""
    return plain_text(name).casefold().replace("\\", "/")
