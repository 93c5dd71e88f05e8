"""Sets Django up in each process that `serve` starts."""

import multiprocessing
import os
import threading
from multiprocessing.process import BaseProcess
from typing import Any

import django
from django.utils.module_loading import import_string


def call_in_child(function: str, *arguments: Any) -> Any:
    """Call a function by its dotted name, since models cannot be imported before the set-up."""
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_exit_after, args=[parent], daemon=True).start()
    django.setup()
    return import_string(function)(*arguments)


def _exit_after(parent: BaseProcess) -> None:
    """A `serve` that is killed outright cannot stop its children, which would keep its port."""
    parent.join()
    os._exit(1)
