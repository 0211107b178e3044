"""Text as people type and paste it, with characters that do not show."""

import unicodedata

UNUSUAL_SPACES = "\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000"
# NUL, the soft hyphen, spaces of no width and marks of direction; but not joiners, which some scripts spell with.
_INVISIBLE = "\0\xad\u061c\u180e\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\u2066\u2067\u2068\u2069\ufeff"
_WITHOUT_INVISIBLE = str.maketrans("", "", _INVISIBLE)
_BLANK = f" \t\r\n\v\f\x1a\u200c\u200d{UNUSUAL_SPACES}{_INVISIBLE}"


def plain_text(text: str) -> str:
    """Return the words as they show: composed, without invisible characters, and one ordinary space apart."""
    return " ".join(unicodedata.normalize("NFC", trimmed(text).translate(_WITHOUT_INVISIBLE)).split())


def trimmed(text: str) -> str:
    """Return the text without blanks at its ends. The rest stays, since a file's name may really hold any of them."""
    return text.strip(_BLANK)
