"""Pauses a process of low priority while others want the machine's cores.

Niceness is not enough on few cores: beside a nice process that never rests, pages took three times
as long. Linux's idle policy and a session of its own did no better.
"""

import atexit
import os
import signal
import time
from pathlib import Path

# The process looks at the machine after this many seconds of work or rest.
_STEP = 0.01
# However busy the machine is, the pauses leave the process this share of a core.
_LEAST_SHARE = 0.25
_LOAD = Path("/proc/loadavg")


def give_way(seconds: float) -> None:
    """From now on and for at most `seconds`, pause this process whenever it has the last free core.

    Only Linux tells how many threads want to run. Elsewhere nothing is paused.
    """
    if _LOAD.exists():
        pauses = Pauses(seconds)

        def pause(*_: object) -> None:
            pauses.wait()
            signal.setitimer(signal.ITIMER_VIRTUAL, _STEP)

        signal.signal(signal.SIGVTALRM, pause)
        signal.siginterrupt(signal.SIGVTALRM, False)
        pause()
        # Python removes the handler as it ends, and a signal without one would kill the process.
        atexit.register(signal.signal, signal.SIGVTALRM, signal.SIG_IGN)


class Pauses:
    def __init__(self, seconds: float) -> None:
        self._cores, self._worked = os.cpu_count() or 1, time.process_time()
        # A pause may last until this moment, which each step of work puts off.
        self._latest = time.monotonic()
        self._last_of_all = self._latest + seconds

    def wait(self) -> None:
        """Waiting for a core counts as a pause too, but it is never made up for afterwards."""
        before, self._worked = self._worked, time.process_time()
        earned = (self._worked - before) / _LEAST_SHARE
        self._latest = min(self._last_of_all, max(time.monotonic(), self._latest + earned))
        while time.monotonic() < self._latest and is_crowded(_LOAD.read_text(), self._cores):
            time.sleep(_STEP)


def is_crowded(load: str, cores: int) -> bool:
    """`load` is Linux's line of load averages. The threads that it counts include the caller."""
    running = int(load.split()[3].partition("/")[0])
    return running >= max(2, cores)
