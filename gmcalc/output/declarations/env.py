"""Variables for a shell to source."""

from gmcalc.output.declarations.constants import Declaration
from gmcalc.output.declarations.language import Variables


class Env(Variables):
    name = "env"
    reserved = (
        "PATH IFS HOME PWD ENV PS1 PS2 PS4 OPTIND LINENO RANDOM SECONDS PPID UID EUID GROUPS "
        "BASHOPTS BASHPID SHELLOPTS _"
    )

    def line(self, name: str, declaration: Declaration) -> str:
        text = self.words(declaration)
        if declaration.is_array or declaration.element == "text":
            text = _in_quotes(text)
        return f"{name}={text}"


def _in_quotes(text: str) -> str:
    """Quote the text for sh. Use one pair of quotes if possible, as python-dotenv and Node need."""
    if "'" in text and not any(char in text for char in '"$`\\'):
        return f'"{text}"'
    return "'" + text.replace("'", "'\\''") + "'"
