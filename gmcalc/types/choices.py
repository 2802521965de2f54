"""The type of one name among several, which a `Literal` declares."""

from gmcalc.core.errors import listed, suggestion
from gmcalc.types.numerals import Misspelled
from gmcalc.types.type import Spelling, Type

MOST_CHOICES_LISTED = 8


class ChoiceType(Type):
    noun = "choice"

    def __init__(self, choices: tuple[str, ...]) -> None:
        self.choices = choices

    def describe(self) -> str:
        if len(self.choices) <= MOST_CHOICES_LISTED:
            return listed(self.choices)
        return f"a name such as {listed(self.choices[:4])}"

    def help_note(self) -> str:
        return listed(self.choices) if len(self.choices) <= MOST_CHOICES_LISTED else ""

    def parse(self, text: str, spelling: Spelling) -> str:
        choice = text.strip().lower().replace("_", "-")
        if choice not in self.choices:
            raise Misspelled
        return choice

    def misspelling(self, text: str) -> str:
        # Other tools put the same words in another order: easeOutBack is back-out.
        letters = sorted(filter(str.isalnum, text.lower().removeprefix("ease")))
        same = [choice for choice in self.choices if sorted(choice.replace("-", "")) == letters]
        hint = f" Did you mean {listed(same)}?" if same else suggestion(text, self.choices)
        message = super().misspelling(text)
        return f"{message}.{hint}" if hint else message
