"""XML from users' files, with errors that say where."""

from pathlib import Path
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from mixcount_gen.core.errors import BadInput


def read_xml(path: Path) -> Element:
    """Return the root element. Entities are refused, as they can expand without end or read other files."""
    try:
        return fromstring(path.read_bytes())
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.") from error
    except DefusedXmlException as error:
        raise BadInput(f"{path} declares XML entities, which are not read. Remove its DOCTYPE.") from error
    except (ParseError, ValueError, LookupError) as error:
        raise BadInput(f"{path} cannot be read as XML: {error}. Export it again, as UTF-8.") from error
