"""A judge's phone as the site sees it. It makes entries, and sends them when a test says so."""

import secrets
from datetime import timedelta

from django.urls import reverse

from tests.tournaments.conftest import client_of
from tournaments.desk import log, players
from tournaments.judging.entries import Count, Finish, Rule
from tournaments.judging.policy import Outcome, Penalty
from tournaments.models import Notice
from tournaments.registrations.verdicts import EventChecker


class Phone:
    def __init__(self, judge, event, clock):
        self.judge, self.event, self.clock = judge, event, clock
        self.client, self.id = client_of(judge), secrets.token_hex(8)
        self.url = reverse("tournaments:log", args=[event.code])
        self.outbox, self.made, self.seen, self.round = [], 0, {}, None

    def act(self, player, kind, subject=None, round=None, **fields):
        """Returns the key of the check or the penalty. Each action takes a second."""
        self.clock.now += timedelta(seconds=1)
        self.made += 1
        key = f"{self.id}-{self.made}"
        entry = {"id": key, "subject": subject or key, "action": {"kind": kind, **fields}}
        entry |= {"player": player.pk, "judge": self.judge.pk, "phone": self.id, "place": self.made}
        entry |= {"at": int(self.clock.now.timestamp() * 1000), "seen": self.seen.get(player.pk, 0)}
        entry |= {"round": round or self.round, "is_current_round": not (round or subject)}
        self.outbox.append(entry)
        return entry["subject"]

    def start(self, player):
        registration = player.registration
        report = EventChecker(self.event).report_now(registration.latest)
        cards = [[card.zone, card.name, card.quantity] for card in report.cards]
        return self.act(player, "start", revision=registration.revision, cards=cards)

    def count(self, player, check, name, copies, zone="main", kind="count"):
        self.act(player, kind, check, zone=zone, name=name, copies=copies)

    def count_all(self, player, check):
        for name, copies in ("Ember Bolt", 4), ("River Sage", 4), ("Mountain", 52):
            self.count(player, check, name, copies)
        self.count(player, check, "Iron Idol", 2, "sideboard")

    def rule(self, player, check, outcome="deck_problem", penalty="warning", note=""):
        self.act(player, "rule", check, outcome=outcome, penalty=penalty, note=note)

    def give(self, player, infraction="IPG 3.3", penalty="warning", **more):
        return self.act(player, "give", infraction=infraction, penalty=penalty, **more)

    def post(self, entries):
        return self.client.post(self.url, entries, content_type="application/json").json()

    def take(self, answer, entries=()):
        stored = {each["id"] for each in entries} - answer["refused"].keys()
        self.outbox = [each for each in self.outbox if each["id"] not in stored]
        self.round = max(self.round or 0, answer["round"] or 0) or None
        for work in answer["work"]:
            self.seen[work["id"]] = max(work["seen"], self.seen.get(work["id"], 0))
        return answer

    def send(self):
        entries = list(self.outbox)
        answer = self.take(self.post(entries), entries)
        assert answer["refused"] == {}
        return answer

    def look(self, player, subject=""):
        return self.take(
            self.client.get(self.url, {"player": player.pk, "subject": subject}).json()
        )

    @property
    def notices(self):
        return sorted(Notice.objects.filter(judge=self.judge).values_list("kind", flat=True))


def add(check, judge, *actions):
    log.add_now(players.of(check.registration), judge, actions, subject=check.key)
    check.refresh_from_db()


def count(check, judge, name, copies):
    add(check, judge, Count("main", name, copies))


def finish(check, judge):
    add(check, judge, Finish())


def rule(check, judge, outcome, penalty, note=""):
    add(check, judge, Rule(Outcome(outcome), Penalty(penalty), note))


def state_of(check):
    return log.history_of(players.of(check.registration)).checks[check.key]


def counts_of(check):
    state = state_of(check)
    return {each.name: each.quantity for each in state.counts} | {
        f"+{each.name}": each.quantity for each in state.extras
    }
