"""What the organiser and the judges do on the day."""

import re

import httpx

from benchmarks.event_day.browser import Browser, accepted

_NAMES_A_REQUEST = 100


class Organiser(Browser):
    def invitation(self, event: str) -> str:
        page = self.press(self.get(f"{event}judges/"), "invite")
        return str(re.findall(r"/p/[\w-]+/judge/", page.text)[0])

    def paste(self, address: str, text: str, **fields: object) -> None:
        preview = self.post(address, {"names": text, **fields})
        accepted(self.press(preview, "store"))


class Judge(Browser):
    """A judge whose phone keeps the event. It asks for what the site's script would ask for."""

    def join(self, username: str, event: str, invitation: str) -> None:
        self.sign_up(username)
        accepted(self.press(self.get(invitation), "Join as a judge"))
        self._event, self._cursor, self._tables = event, "", ""
        self._known_cards: set[str] = set()

    def refresh(self) -> int:
        """Return the bytes of the answers, before compression."""
        size, has_more = 0, True
        while has_more:
            address = f"{self._event}offline/changes.json"
            response = self.get(address, cursor=self._cursor, tables=self._tables)
            answer = response.json()
            if "isRechecking" in answer:
                continue
            if "hasNewCards" in answer:
                size += self._fetch_cards(sorted(self._known_cards))
            if "facts" in answer:
                self._known_cards.clear()
            if "tables" in answer:
                self._tables = answer["tables"]["version"]
            names = {card[1] for each in answer["lists"] for card in each["cards"]}
            size += len(response.content) + self._fetch_cards(sorted(names - self._known_cards))
            self._cursor, has_more = answer["cursor"], answer["hasMore"]
        return size

    def check_a_deck(self, round_: int, table: int) -> None:
        check = self.press(self._table(round_, table), "Start a deck check")
        finished = accepted(self.press(accepted(check), "Finish the check"))
        accepted(self.press(finished, "Record the outcome", outcome="no_problem", penalty="none"))

    def give_a_penalty(self, round_: int, table: int) -> None:
        player = re.findall(r"/e/\w+/players/\d+/", self._table(round_, table).text)[0]
        self.penalise(player)

    def penalise(self, player: str) -> None:
        page = self.get(f"{player}penalty/", infraction="IPG 2.5")
        accepted(self.press(page, "Record the penalty", penalty="warning"))

    def _table(self, round_: int, table: int) -> httpx.Response:
        return self.get(f"{self._event}tables/{round_}/{table}/")

    def _fetch_cards(self, names: list[str]) -> int:
        self._known_cards.update(names)
        runs = (names[at : at + _NAMES_A_REQUEST] for at in range(0, len(names), _NAMES_A_REQUEST))
        address = f"{self._event}offline/cards.json"
        return sum(len(self.get(address, name=run).content) for run in runs)
