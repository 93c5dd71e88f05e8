"""Build hook: compiles the translations and moves the root templates into the wheel."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        catalogs = runpy.run_path(str(root / "tcgsite" / "languages" / "catalogs.py"))
        catalogs["compile_stale_catalogs"]()
        # Git ignores the compiled files, and so would the wheel.
        build_data["artifacts"].append("tcgsite/locale/*/LC_MESSAGES/django.mo")
        if version != "editable":
            build_data["force_include"][str(root / "templates")] = "tcgsite/templates"
