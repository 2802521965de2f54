"""The types of text."""

from gmcalc.types.type import Spelling, Type


class TextType(Type):
    """Text that gmcalc made."""

    noun = "text"
    is_numeric = False

    def parse(self, text: str, spelling: Spelling) -> str:
        return text


class UsersTextType(TextType):
    """Text that came from the user, so a spreadsheet must be kept from running it."""


class KeyType(UsersTextType):
    """A cell of --by, or an item of a list of words."""

    noun = "one key for --by"


class ClockType(TextType):
    """A clock such as 00:01:02.5, whose decimal mark follows that of its table."""


class ColourCodeType(TextType):
    """A colour such as #ff8000."""
