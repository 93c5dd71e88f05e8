"""Three judges act at random, while requests and answers are lost, late, doubled and reordered."""

import random
from collections import Counter
from datetime import timedelta

import pytest

from tests.tournaments.desk.phones import Phone, state_of
from tournaments.desk import players
from tournaments.models import DeckCheck, GivenPenalty, LogEntry

LISTED = Counter({"Ember Bolt": 4, "River Sage": 4, "Mountain": 52})
# Each has how many earlier Warnings make it a Game Loss.
UPGRADED_AFTER = {"IPG 2.5": 2, "IPG 3.3": 1}


class Model:
    """One desk with no network, which does each action as it is made."""

    def __init__(self):
        self.checks, self.penalties = {}, {}

    def do(self, entry):
        action, key = entry["action"], entry["subject"]
        check = self.checks.get(key)
        match action["kind"]:
            case "start":
                self.checks[key] = {"count": {}, "extra": {}, "finished": False, "ruling": None}
            case "count" | "extra" as kind:
                check[kind][action["name"]] = action["copies"]
            case "finish" | "resume" as kind:
                check["finished"] = kind == "finish" or bool(check["ruling"])
            case "rule":
                check["finished"], check["ruling"] = True, (action["outcome"], entry["judge"])
                if action["outcome"] == "decklist_problem":
                    self.penalties[key] = entry["player"], "IPG 3.4", action["penalty"], False
                elif key in self.penalties:
                    self.penalties[key] = *self.penalties[key][:3], True
            case "give" | "correct":
                given = action["infraction"], action["penalty"], action.get("is_void", False)
                self.penalties[key] = entry["player"], *given

    def results(self):
        for key, check in self.checks.items():
            held = Counter(check["count"]) + Counter(check["extra"])
            yield key, (LISTED - held, held - LISTED, check["finished"], check["ruling"])

    def advice(self):
        warnings = Counter()
        for key, (player, infraction, penalty, is_void) in self.penalties.items():
            is_loss = warnings[player, infraction] >= UPGRADED_AFTER.get(infraction, 0)
            yield key, player, infraction, penalty, is_void, "game_loss" if is_loss else "warning"
            warnings[player, infraction] += penalty == "warning" and not is_void


def act(dice, phone, known, everyone):
    kind = dice.choice(["start", "give", "give"] + ["more"] * 9 if known else ["start", "give"])
    given = {
        "infraction": dice.choice(list(UPGRADED_AFTER)),
        "penalty": dice.choice(["warning", "warning", "game_loss"]),
    }
    if kind != "more":
        player = dice.choice(everyone)
        key = phone.start(player) if kind == "start" else phone.give(player, **given)
        known[key] = player, kind == "start"
        return
    key, (player, is_check) = dice.choice(list(known.items()))
    kind = dice.choice(["count"] * 4 + ["extra", "extra", "finish", "resume", "rule"])
    if not is_check:
        phone.act(player, "correct", key, **given, is_void=dice.random() < 0.4)
    elif kind in ("count", "extra"):
        names = [*LISTED] + ["Shock"] * (kind == "extra")
        phone.count(player, key, dice.choice(names), dice.randrange(6), kind=kind)
    elif kind == "rule":
        rulings = [("no_problem", "none"), ("decklist_problem", "game_loss")]
        phone.rule(player, key, *dice.choice(rulings))
    else:
        phone.act(player, kind, key)


def deliver(phone, entries, answer, known, everyone):
    phone.take(answer, entries)
    stored = set(LogEntry.objects.values_list("key", flat=True))
    assert {each["id"] for each in entries} - answer["refused"].keys() <= stored
    for work in answer["work"]:
        [player] = [each for each in everyone if each.pk == work["id"]]
        known |= {each["key"]: (player, True) for each in work["checks"]}
        known |= {each["key"]: (player, False) for each in work["penalties"] if not each["check"]}


def pick(dice, queue):
    """Gives any message of those under way. It may be doubled, and then it stays."""
    place = dice.randrange(len(queue))
    return queue[place] if dice.random() < 0.2 else queue.pop(place)


@pytest.mark.parametrize("seed", range(4))
def test_every_action_counts_once_and_the_results_are_those_of_one_desk(
    event, enter, clock, django_user_model, seed
):
    dice, model, made = random.Random(seed), Model(), []
    text = "".join(f"{copies} {name}\n" for name, copies in LISTED.items())
    everyone = [players.of(enter(name, text).registration) for name in ("Ana", "Bo")]
    judges = [django_user_model.objects.create_user(name) for name in "ABC"]
    event.judges.add(*judges)
    known = {Phone(judge, event, clock): {} for judge in judges}
    requests, answers = [], []

    for _ in range(220):
        phone, chance = dice.choice(list(known)), dice.random()
        clock.now += timedelta(seconds=dice.randrange(20))
        if chance < 0.4:
            act(dice, phone, known[phone], everyone)
            made.append(phone.outbox[-1])
            model.do(made[-1])
        elif chance < 0.6 and phone.outbox:
            requests.append((phone, dice.sample(phone.outbox, dice.randint(1, len(phone.outbox)))))
        elif chance < 0.8 and requests:
            phone, entries = pick(dice, requests)
            if dice.random() > 0.2:
                answers.append((phone, entries, phone.post(entries)))
        elif answers:
            message = pick(dice, answers)
            if dice.random() > 0.2:
                deliver(*message, known[message[0]], everyone)
    for phone in known:
        phone.send()
    for phone, entries in requests:
        phone.post(entries)

    assert sorted(LogEntry.objects.values_list("key", flat=True)) == sorted(e["id"] for e in made)
    results = {}
    for check in DeckCheck.objects.all():
        findings = state_of(check).findings
        missing, extra = (
            Counter({card.name: card.quantity for card in cards})
            for cards in (findings.missing, findings.extra)
        )
        ruling = (check.outcome, check.ruled_by_id) if check.outcome else None
        results[check.key] = missing, extra, bool(check.finished_at), ruling
    assert results == dict(model.results())
    columns = "key", "player", "infraction", "penalty", "is_void", "advised"
    assert list(GivenPenalty.objects.reverse().values_list(*columns)) == list(model.advice())
    assert min(len(results), GivenPenalty.objects.count()) > 1
