"""Shutting down and restarting, through logind."""

from contextlib import suppress
from typing import Literal

from hub.box.bus import BoxRefused, Service

Action = Literal["shut-down", "restart"]
_METHODS: dict[Action, str] = {"shut-down": "PowerOff", "restart": "Reboot"}
_PATH = "/org/freedesktop/login1"


class Power:
    def __init__(self) -> None:
        self._logind = Service("org.freedesktop.login1")

    def allowed(self) -> list[Action]:
        with suppress(BoxRefused):
            return [
                action
                for action, name in _METHODS.items()
                if self._logind.call(_PATH, f"Manager.Can{name}") == ("yes",)
            ]
        return []

    def do(self, action: Action) -> None:
        self._logind.call(_PATH, f"Manager.{_METHODS[action]}", "b", False)
