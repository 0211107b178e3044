"""Users' YAML, read with its merge keys and with limits on what it may expand to.

Every scalar stays text, so that `010` can be ten and a class named `no` keeps its name.
"""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from mixcount_gen.core.errors import BadInput
from mixcount_gen.core.parsing.typed_text import UNUSUAL_SPACES, plain_text

MAX_DEPTH = 50
MAX_REPEATED_VALUES = 10_000  # by aliases; a file is allowed one more for each of its characters
_CHARACTERS_PER_VALUE = 100  # long text counts as several values
# Only spaces that lay the file out, since a file's name may really hold an unusual one.
_LAYOUT = re.compile(rf"^[- {UNUSUAL_SPACES}]+|[:,][ {UNUSUAL_SPACES}]+|[{UNUSUAL_SPACES}](?=#|$)", re.MULTILINE)
_ORDINARY_SPACES = str.maketrans(dict.fromkeys(UNUSUAL_SPACES, " "))


@dataclass
class _Extent:
    """How large a value is once its aliases are expanded."""

    anchor: str | None
    values: int = 1
    depth: int = 0


def read_yaml(path: Path) -> Any:
    """Return a file's lists, dictionaries and texts, or None if it is empty."""
    return parse_yaml(read_yaml_text(path), str(path))


def parse_yaml(text: str, origin: str) -> Any:
    """Return the lists, dictionaries and texts, or None if there are none. Messages call the text `origin`."""
    root = root_node(text, origin)
    return None if root is None else node_value(root, origin)


def read_yaml_text(path: Path) -> str:
    """Return a file's text, with ordinary spaces where one pasted from a web page is indented with others."""
    try:
        text = yaml.reader.Reader(path.read_bytes()).buffer.strip("\ufeff\0")
    except yaml.YAMLError as error:
        raise BadInput(
            f"{path} is not YAML text in UTF-8. Save it as UTF-8, or a spreadsheet as 'CSV UTF-8'."
        ) from error
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.") from error
    return _LAYOUT.sub(lambda layout: layout[0].translate(_ORDINARY_SPACES), re.sub(r"\r\n?", "\n", text))


def root_node(text: str, origin: str) -> yaml.Node | None:
    """Return the document as nodes, which know their lines."""
    try:
        _check_extent(text, origin)
        return yaml.compose(text, yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        hint = " Indent with spaces, not tabs." if "\t" in "".join(text.split("\n")[line : line + 1]) else ""
        hint += " Put a Windows path in single quotes." if "quoted scalar" in str(error) and "\\" in text else ""
        raise BadInput(f"{origin}, line {line + 1} is not valid YAML: {error.problem}.{hint}") from error
    except (yaml.YAMLError, UnicodeError) as error:
        raise BadInput(f"{origin} holds a character that YAML does not allow. Type it again.") from error


def node_value(node: yaml.Node, origin: str) -> Any:
    """Return the lists, dictionaries and texts that a node of `root_node` stands for."""
    if isinstance(node, yaml.SequenceNode):
        return [node_value(item, origin) for item in node.value]
    if isinstance(node, yaml.MappingNode):
        return {key.value: node_value(value, origin) for key, value in _members(node, origin).values()}
    return node.value


def _members(node: yaml.Node, origin: str) -> dict[str, tuple[yaml.Node, yaml.Node]]:
    """Return a mapping's keys and values by lower-case name. Its own come last, and replace merged ones."""
    if not isinstance(node, yaml.MappingNode):
        raise BadInput(f"{_place(origin, node)}: '<<' merges a mapping or a list of them, as in '<<: *defaults'.")
    explicit: dict[str, tuple[yaml.Node, yaml.Node]] = {}
    for key, value in node.value:
        if not isinstance(key, yaml.ScalarNode):
            raise BadInput(f"{_place(origin, key)}: a key is a list or a mapping. Write a name before the colon.")
        if (name := plain_text(key.value).lower()) in explicit:
            raise BadInput(f"{_place(origin, key)}: '{name}' is given twice. Keep one.")
        explicit[name] = key, value
    merged: dict[str, tuple[yaml.Node, yaml.Node]] = {}
    if "<<" in explicit:
        _, sources = explicit.pop("<<")
        for source in sources.value if isinstance(sources, yaml.SequenceNode) else [sources]:
            merged = _members(source, origin) | merged  # the first of a list wins
    return {name: member for name, member in merged.items() if name not in explicit} | explicit


def _check_extent(text: str, origin: str) -> None:
    """Refuse runaway nesting and aliases from the parser's events, before anything is built of them."""
    open_values, anchored, repeated = [_Extent(None)], dict[str | None, _Extent](), 0
    for event in yaml.parse(text, yaml.CBaseLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            open_values.append(_Extent(event.anchor))
            _check_depth(len(open_values) - 1, origin, event)
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            finished = open_values.pop()
        elif isinstance(event, yaml.ScalarEvent):
            finished = _Extent(event.anchor, 1 + len(event.value) // _CHARACTERS_PER_VALUE)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchored:
                raise BadInput(f"{_place(origin, event)}: *{event.anchor} must come after the value that it repeats.")
            finished = anchored[event.anchor]
            repeated += finished.values
            if repeated > (limit := MAX_REPEATED_VALUES + len(text)):
                raise BadInput(f"{_place(origin, event)}: aliases repeat over {limit:,} values. Use fewer.")
            _check_depth(len(open_values) - 1 + finished.depth, origin, event)
        else:
            continue
        anchored[finished.anchor] = finished
        parent = open_values[-1]
        parent.values += finished.values
        parent.depth = max(parent.depth, finished.depth + 1)


def _check_depth(depth: int, origin: str, event: yaml.Event) -> None:
    if depth > MAX_DEPTH:
        raise BadInput(f"{_place(origin, event)}: values are nested over {MAX_DEPTH} deep. Check the brackets.")


def _place(origin: str, part: yaml.Node | yaml.Event) -> str:
    return f"{origin}, line {part.start_mark.line + 1}" if part.start_mark else origin
