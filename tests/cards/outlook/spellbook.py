"""Files in the shape of Commander Spellbook's, with made-up combos."""

import json


def variant(*names, tag="S", requires=(), commander=None, quantity=1):
    uses = [
        {"card": {"name": name}, "quantity": quantity, "mustBeCommander": name == commander}
        for name in names
    ]
    return {"id": "-".join(names), "uses": uses, "requires": list(requires), "bracketTag": tag}


def variants_file(*variants, day="2026-05-08", aliases=()):
    content = {"timestamp": f"{day}T09:00:00+00:00", "version": "5", "variants": variants}
    return json.dumps(content | {"aliases": aliases}).encode()
