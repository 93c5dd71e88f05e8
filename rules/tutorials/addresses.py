"""The addresses that a device must keep to step through the lessons offline."""

from django.urls import reverse

from rules.tutorials import kitchen
from rules.tutorials.lessons import library


def lesson_addresses() -> list[str]:
    """Lists the lessons' addresses, without `lang`.

    A right choice redirects to a `right=1` address.
    """
    addresses = [reverse("rules:tutorials"), reverse("rules:other_game")]
    addresses += (reverse("rules:guide", args=[slug]) for slug in library.guides())
    addresses += (reverse("rules:kitchen_table", args=[slug]) for slug in kitchen.ways())
    for lesson in library.all_lessons():
        addresses.append(path := reverse("rules:tutorial", args=[lesson.slug]))
        for frame in lesson.frames:
            addresses.append(step := f"{path}?step={frame.number}")
            addresses += (f"{step}&choice={n}" for n in range(1, len(frame.choices) + 1))
            if frame.choices:
                addresses.append(f"{path}?step={frame.number + 1}&right=1")
    return addresses
