"""Variables for a Makefile to include."""

from gmcalc.output.declarations.constants import Declaration
from gmcalc.output.declarations.language import Variables

# An expansion to nothing keeps make from reading a backslash or a space as its own.
NOTHING = "$(if ,,)"


class Make(Variables):
    name = "make"
    reserved = "SHELL MAKE MAKEFLAGS MAKELEVEL MAKEFILES MAKECMDGOALS MFLAGS VPATH CURDIR PATH"

    def line(self, name: str, declaration: Declaration) -> str:
        text = self.words(declaration).replace("$", "$$")
        text = text.replace("\\", "\\" + NOTHING).replace("\r", "\r" + NOTHING)
        if "\n" in text:
            body = "".join(f"{NOTHING}{line}\n" for line in text.split("\n"))
            # The make 3.81 of macOS would take the := of `define NAME :=` as part of the name.
            return f"define {name}\n{body}endef\n{name} := $({name})"
        if text[:1].isspace():
            text = NOTHING + text
        return f"{name} := " + text.replace("#", "\\#")
