"""A card's words as a translated printing has them. Only the English text counts (CR 108.1)."""

from datetime import date

from msgspec import Struct


class PrintedFace(Struct, frozen=True, array_like=True, gc=False):
    """A type line or a text is empty where the card data lacks it."""

    name: str
    type_line: str = ""
    text: str = ""


class Printed(Struct, frozen=True, array_like=True, gc=False):
    # There is one for each of the card's faces, in their order.
    faces: tuple[PrintedFace, ...]
    released: date | None = None
    # Such a printing shows the card under the name of something else, such as a film's monster.
    has_flavour_name: bool = False

    @property
    def name(self) -> str:
        return " // ".join(face.name for face in self.faces)

    @property
    def type_line(self) -> str:
        return _joined(" // ", [face.type_line for face in self.faces])

    @property
    def text(self) -> str:
        return _joined("\n//\n", [face.text for face in self.faces])

    @property
    def precedence(self) -> int:
        """The newest printing wins, among those that have their text and the card's own name."""
        merit = 2 * bool(self.text) + (not self.has_flavour_name)
        return merit * (date.max.toordinal() + 1) + (self.released or date.min).toordinal()


def _joined(joint: str, parts: list[str]) -> str:
    return joint.join(parts) if any(parts) else ""
