"""Times four ordinary requests all day, from a process that does nothing else."""

import math
import multiprocessing
import statistics
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import cycle
from multiprocessing.synchronize import Event
from typing import Any

import httpx

from benchmarks.event_day.browser import Browser

# At this rate the probes themselves take about a fifth of a core.
SECONDS_BETWEEN = 0.8
MEDIAN_LIMIT, TAIL_LIMIT = 3, 20
QUESTIONS = [
    ("en", "how does trample work with deathtouch"),
    ("pt", "o que acontece se eu chegar atrasado na rodada"),
    ("de", "kann ich mit einer getappten Kreatur blocken"),
    ("en", "does Lightning Bolt kill a creature with protection from red"),
    ("pt", "como funciona a pilha"),
    ("de", "wann darf ich einen Spontanzauber wirken"),
    ("en", "my opponent drew an extra card"),
    ("es", "cuándo puedo lanzar un instantáneo"),
    ("fr", "comment fonctionne le piétinement"),
    ("it", "quante terre posso giocare in un turno"),
    ("ja", "接死とトランプルはどうなる"),
]


@dataclass(frozen=True)
class Sample:
    probe: str
    started: float
    seconds: float
    has_failed: bool


def search(browser: Browser, language: str, question: str) -> None:
    browser.client.headers["Accept-Language"] = language
    browser.get("/glossary/", q=question)


class Probes:
    def __init__(self, url: str, form: str, desk: str) -> None:
        spawning = multiprocessing.get_context("spawn")
        self._stopping, self._results = spawning.Event(), spawning.Queue()
        arguments = url, form, desk, self._stopping, self._results
        spawning.Process(target=_probe, args=arguments, daemon=True).start()
        # The first message says that the probes have logged in.
        self._results.get(timeout=120)

    def stop(self) -> list[Sample]:
        self._stopping.set()
        samples: list[Sample] = self._results.get(timeout=180)
        return samples


def _probe(url: str, form: str, desk: str, stopping: Event, results: Any) -> None:
    entering, player, judge, reader = (Browser(url) for _ in range(4))
    entering.sign_up("probe")
    judge.log_in("organiser")
    questions = cycle(QUESTIONS)

    def log_in() -> None:
        entering.client.cookies.delete("sessionid")
        entering.send_login("probe")

    requests: dict[str, Callable[[], object]] = {
        "login": log_in,
        "form": lambda: player.get(form),
        "desk": lambda: judge.get(desk),
        "search": lambda: search(reader, *next(questions)),
    }

    def repeat(place: int, name: str) -> list[Sample]:
        # The probes take turns, so that on the idle site none waits for another.
        samples, offset = [], place * SECONDS_BETWEEN / len(requests)
        while not stopping.wait((offset - time.time()) % SECONDS_BETWEEN):
            started, has_failed = time.time(), False
            try:
                requests[name]()
            except (httpx.HTTPError, RuntimeError):
                has_failed = True
            samples.append(Sample(name, started, time.time() - started, has_failed))
        return samples

    results.put(None)
    with ThreadPoolExecutor(len(requests)) as threads:
        found = threads.map(repeat, range(len(requests)), requests)
        results.put([sample for samples in found for sample in samples])


def _median_and_tail(samples: Sequence[Sample]) -> tuple[float, float]:
    """The tail is the 99th percentile.

    A slow answer also held back the requests that were due meanwhile. They count with the time that
    they would have waited, or a long stall would be only one sample.
    """
    seconds = sorted(
        sample.seconds - missed * SECONDS_BETWEEN
        for sample in samples
        for missed in range(math.ceil(sample.seconds / SECONDS_BETWEEN))
    )
    return statistics.median(seconds), seconds[math.ceil(0.99 * len(seconds)) - 1]


def judge_probes(samples: list[Sample], parts: dict[str, tuple[float, float]]) -> list[str]:
    """Print each probe's times, and return what is out of bounds."""

    def within(sample: Sample, part: str) -> bool:
        start, end = parts[part]
        return start <= sample.started + sample.seconds and sample.started <= end

    samples = [each for each in samples if not within(each, "restart")]
    faults = [f"A {each.probe} probe failed." for each in samples if each.has_failed]
    for name in dict.fromkeys(each.probe for each in samples):
        own = [each for each in samples if each.probe == name]
        idle = statistics.median(each.seconds for each in own if within(each, "idle"))
        busy = [each for each in own if not within(each, "idle")]
        median, tail = (seconds / idle for seconds in _median_and_tail(busy))
        print(f"{name}: idle {idle * 1e3:.1f} ms; median {median:.1f} times, 99% {tail:.1f} times")
        longest = {
            part: max((e.seconds for e in own if within(e, part)), default=0) for part in parts
        }
        print(
            "  longest ms:", ", ".join(f"{part} {s * 1e3:.0f}" for part, s in longest.items() if s)
        )
        if median > MEDIAN_LIMIT or tail > TAIL_LIMIT:
            faults.append(f"The {name} probe waited too long.")
    return faults
