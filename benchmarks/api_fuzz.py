"""Runs schemathesis over every API route, as an organiser with a deck and an event.

pip install ".[bench]"; python -m benchmarks.api_fuzz [sqlite] [postgresql]
"""

import subprocess
import sys
from pathlib import Path

from benchmarks import events
from tests.harness.postgres import on_each_database
from tests.harness.server import RULES, Site

EXAMPLES = 100
CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_schema_conformance",
]
# Left to itself it would guess only codes and numbers that do not exist.
CONFIG = """
[dictionaries.codes]
values = ["{code}"]
[dictionaries.ids]
values = [1]
[dictionaries.rules]
values = ["100.2a", "702.19", "1"]
[dictionaries.lessons]
values = ["magic-turn", "duel-masters-turn"]
[parameters]
"path.code" = {{ dictionary = "codes", probability = 0.8 }}
"path.id" = {{ dictionary = "ids", probability = 0.8 }}
"path.number" = {{ dictionary = "rules", probability = 0.3 }}
"path.slug" = {{ dictionary = "lessons", probability = 0.3 }}
"""


def run(site: Site) -> int:
    site.run("import_rules", RULES)
    token, entry = site.new_token(), next(events.entries())
    with site.serving() as server, server.client() as client:
        code = events.new_event(client, token)
        client.post(events.registrations_path(code), json=entry).raise_for_status()
        deck = {"name": "Mine", "format": "modern", "decklist": entry["decklist"]}
        client.post("/api/v1/decks/", json=deck, headers=events.bearer(token)).raise_for_status()
        (site.folder / "schemathesis.toml").write_text(CONFIG.format(code=code))
        command = [
            str(Path(sys.executable).with_name("schemathesis")),
            *("run", f"{server.url}/api/v1/schema/"),
            f"--header=Authorization: Bearer {token}",
            f"--checks={','.join(CHECKS)}",
            f"--max-examples={EXAMPLES}",
            "--max-response-time=5",
            "--max-redirects=0",
            "--seed=1",
        ]
        # Deleting comes last, or the other routes would find no deck and no event.
        return max(
            subprocess.call([*command, f"--{choice}-method=DELETE"], cwd=site.folder)
            for choice in ("exclude", "include")
        )


if __name__ == "__main__":
    sys.exit(max([run(each) for each, _ in on_each_database()]))
