"""The build hook that puts the browser table in every wheel and editable install."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PageHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        runpy.run_path(str(Path(self.root, "clients/web/build_page.py")), run_name="__main__")
        build_data["artifacts"].append("/clients/roundkeeper/clients/page/")
