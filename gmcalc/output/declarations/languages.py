"""The languages, by the names of their formats."""

from gmcalc.output.declarations.c import C
from gmcalc.output.declarations.csharp import CSharp
from gmcalc.output.declarations.env import Env
from gmcalc.output.declarations.gdscript import GDScript
from gmcalc.output.declarations.glsl import Glsl
from gmcalc.output.declarations.hlsl import Hlsl
from gmcalc.output.declarations.json import Json
from gmcalc.output.declarations.language import Language
from gmcalc.output.declarations.make import Make

LANGUAGES: dict[str, Language] = {
    "make": Make(),
    "c": C(),
    "csharp": CSharp(),
    "gdscript": GDScript(),
    "hlsl": Hlsl(),
    "glsl": Glsl(),
    "env": Env(),
    "json": Json(),
}
