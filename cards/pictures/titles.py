"""Picks the texts that are the names of cards, each of which stands for a card or a list's line."""

import re
import statistics

from cards.legality.pool.card import Card
from cards.legality.pool.names import BASIC_LANDS, fold
from cards.pictures import anatomy
from cards.pictures.anatomy import lies_below
from cards.pictures.badges import BADGE, is_in_place
from cards.pictures.guessing import guess_names
from cards.pictures.headings import QUANTITY, heading_of
from cards.pictures.known import matched_with_known
from cards.pictures.model import Text
from cards.pictures.names import Fit, Names, has_ideographs, is_back_face, weight
from cards.pictures.spelling import COUNT_FIRST, joined, title_of
from cards.pictures.title import Title


class Titles:
    """Sorts a page's texts into those that were `named`, those left `unread`, and the rest."""

    def __init__(self, texts: list[Text], names: Names) -> None:
        self._names = names
        self.texts = joined(texts, names)
        self._numbers = [text for text in texts if anatomy.NUMBER.match(text.text)]
        self._badges = [text for text in texts if BADGE.match(text.text)]
        self._controls = [text for text in texts if anatomy.is_control(text.text)]
        self._guessed = guess_names(self.texts, names, {*filter(self._has_badge, self.texts)})
        self._all = [
            title_of(
                text, self._guessed.get(text), names, follows_number=self._follows_number(text)
            )
            for text in self.texts
            if self._may_be_name(text)
        ]
        self.type_lines = [
            each.text for each in self._all if _is_type_line(each) and not self._is_misplaced(each)
        ]
        self.has_cards = self._shows_cards()
        clear = {each.text for each in self._all if each.fit >= Fit.LIKELY or each.count}
        self._others = [t for t in self.texts if t not in clear and t not in self._guessed]
        free = [each for each in self._all if self._stands_free(each)]
        self.named = [each for each in free if each.fit == Fit.CLEAR and self._is_plain(each)]
        self.named = [each for each in self.named if not self._is_banner(each)]
        rest = [each for each in free if each not in self.named]
        self.unread = self._read_in_context(rest)
        self.named += filter(None, map(self._basic_land, self.nameless_type_lines()))
        self.named = [each for each in self.named if not self._repeats_its_card(each)]
        for each in self.named:
            each.in_doubt |= self._may_be_mention(each)

    def _may_be_name(self, text: Text) -> bool:
        letters = [letter for letter in text.text if letter.isalpha()]
        return (
            (text in self._guessed or (weight("".join(letters)) >= 3 and text.confidence >= 0.5))
            and not anatomy.is_deck_title(text, self.texts)
            and not self._is_menu_item(text)
            and anatomy.stated_size(text.text) is None
            and not heading_of(text, self._names)
        )

    def _is_menu_item(self, text: Text) -> bool:
        """A list's own rows may have buttons too."""
        has_count = COUNT_FIRST.match(text.text) or self._follows_number(text)
        return not has_count and len(text.text) < 14 and anatomy.is_in_menu(text, self._controls)

    def _follows_number(self, text: Text) -> bool:
        return any(anatomy.gap_before(text, number) is not None for number in self._numbers)

    def _is_misplaced(self, line: Title) -> bool:
        """A "Land" with a total is a heading, and one just under a name is a blurred "Island"."""
        if any(lies_below(line.text, t, 0.3, 1.8) and QUANTITY.match(t.text) for t in self.texts):
            return True
        is_blurred = line.words.endswith("and") and line.words != "Land" and " " not in line.words
        return is_blurred and any(
            other.match and lies_below(other.text, line.text, 0.8, 3.2) for other in self._all
        )

    def _shows_cards(self) -> bool:
        """Whether the page shows cards and not a written list, whose headings may be card types."""
        counted = {each for each in self._all if each.count or self._follows_number(each.text)}
        named = [each for each in self._all if each.fit >= Fit.LIKELY]
        if len(counted.intersection(named)) >= max(5, 0.8 * len(named)):
            return False
        if sum(self._has_badge_below(each.text) for each in named) >= 5:
            return True
        prose = [each for each in self._all if each not in counted and anatomy.is_prose(each.words)]
        return bool(self.type_lines) or len(prose) > max(3, len(counted))

    def _stands_free(self, title: Title) -> bool:
        """Whether the text is outside every card's type line and text box."""
        text, match = title.text, title.match
        if text in self.type_lines:
            return False
        if not self.has_cards and (title.count or self._follows_number(text)):
            return True
        if self._has_badge(text) and not anatomy.is_in_paragraph(text, self._others):
            return True
        is_long = match is not None and title.fit >= Fit.LIKELY and weight(match.key) >= 10
        if anatomy.is_prose(title.words):
            # A name that is cut short ends in dots, and a comma in one may be read as a full stop.
            ends_sentence = self._names.exactly(title.words) and not title.words[-1].isalnum()
            is_cut = is_long and title.words[0].isupper() and not ends_sentence
            if not (is_cut or (title.fit == Fit.CLEAR and not self.has_cards and is_long)):
                return False
        is_exact = is_long and self._names.exactly(title.words) is not None
        if anatomy.is_in_paragraph(text, self._others):
            return is_exact and not self._is_in_text_box(text)
        return is_exact or not self._is_in_text_box(text)

    def _is_in_text_box(self, text: Text) -> bool:
        return any(lies_below(line, text, 0.3, 5.2, aside=3) for line in self.type_lines)

    def _is_plain(self, title: Title) -> bool:
        if not title.match or title.fit < Fit.LIKELY or anatomy.is_control(title.words):
            return False
        key, confidence = title.match.key, title.text.confidence
        if title.match.card.name in BASIC_LANDS:
            return confidence >= 0.7
        # Many short words are some card's name in some language.
        return confidence >= 0.7 and weight(key) >= (5 if self._names.is_english(key) else 8)

    def _is_banner(self, title: Title) -> bool:
        """A deck is often named after a card, in letters far larger than any of its cards has."""
        heights = [other.text.height for other in self.named if other is not title]
        return (
            len(heights) >= 5
            and title.text.height > 1.6 * statistics.median(heights)
            and sum(height > 0.75 * title.text.height for height in heights) < 2
            and not has_ideographs(title.words)
            and not any(anatomy.are_neighbours(title.text, other.text) for other in self.named)
        )

    def _read_in_context(self, rest: list[Title]) -> list[Title]:
        """Name the texts that need their neighbours or the list, and return those that remain."""
        rest = matched_with_known(self.named, rest, self.texts, self._names)
        # A name that is accepted makes its own neighbours due in turn.
        while found := [*filter(self._is_believed, rest)]:
            self.named += found
            rest = [title for title in rest if title not in found]
        return [title for title in rest if title.count or self._is_missed(title)]

    def _has_badge(self, text: Text) -> bool:
        return any(is_in_place(text, badge) for badge in self._badges)

    def _has_badge_below(self, text: Text) -> bool:
        """In a list, the count that seems to be under a name is the next row's."""
        offsets = map(text.offset_of, self._badges)
        return self._has_badge(text) and not any(
            0 < along < 25 * text.height and abs(down) < 0.4 * text.height
            for along, down in offsets
        )

    def _is_missed(self, title: Title) -> bool:
        """Mana costs, artists and buttons are often where a name could be."""
        if not self.has_cards and self._follows_number(title.text):
            return True
        is_wordy = len(title.words) >= 5 and not title.words.isupper()
        return is_wordy and not anatomy.is_control(title.words) and self._is_due(title)

    def _is_believed(self, title: Title) -> bool:
        if not title.match or (title.fit == Fit.WEAK and not self._is_plausible(title.match.card)):
            return False
        # An artist's name is printed in capitals.
        if self.has_cards and title.fit == Fit.WEAK and title.words.isupper():
            return False
        if (anatomy.is_control(title.words) and not title.count) or self._is_banner(title):
            return False
        if (title.count or self._follows_number(title.text)) and not self.has_cards:
            return title.fit >= Fit.LIKELY or self._is_due(title)
        is_basic = title.match.card.name in BASIC_LANDS
        is_blurred_name = title.is_guessed and (is_basic or title.fit >= Fit.LIKELY)
        is_word = (title.text.text if title.is_guessed else title.words)[0].islower()
        if is_word and title.fit < Fit.CLEAR and not (is_blurred_name or self._is_in_pile(title)):
            return False
        if title.is_guessed and self._is_borne_out(title):
            return True
        is_above_text = any(
            anatomy.is_prose(text.text) and lies_below(title.text, text, 8, 20, aside=4)
            for text in self._others
        )
        return self._is_due(title) or (self._is_plain(title) and (is_above_text or is_basic))

    def _is_borne_out(self, title: Title) -> bool:
        """Whether a guess is strong or has a second copy, and is as large as other names."""
        copies = sum(other.card is title.card for other in self._all)
        heights = [other.text.height / title.text.height for other in self.named]
        is_in_size = sum(0.7 < height < 1.4 for height in heights) >= min(3, len(heights))
        return is_in_size and (title.fit >= Fit.LIKELY or copies > 1)

    def _is_in_pile(self, title: Title) -> bool:
        """Whether the card of this name is seen elsewhere, or a name stands just above or below."""
        return any(
            other.card is title.card
            or lies_below(other.text, title.text, 0.8, 2.8)
            or lies_below(title.text, other.text, 0.8, 2.8)
            for other in self.named
        )

    def _is_plausible(self, card: Card) -> bool:
        return self._names.is_playable(card) or card in self._names.expected

    def _is_due(self, title: Title) -> bool:
        """Whether a name belongs here: beside another, or above a type line that has none."""
        text = title.text
        if self._has_badge(text) or any(anatomy.are_neighbours(text, o.text) for o in self.named):
            return True
        beside = [other.text for other in self.named if other.text.is_parallel_to(text)]
        return any(
            lies_below(text, line, 7, 17) and not any(_is_on_card(line, name) for name in beside)
            for line in self.type_lines
        )

    def nameless_type_lines(self) -> list[Text]:
        return [
            line
            for line in self.type_lines
            if not any(_is_on_card(line, each.text) for each in self.named)
        ]

    def _basic_land(self, line: Text) -> Title | None:
        """A basic land's type line names it, where its title is hidden or is not printed."""
        land = re.fullmatch(r"Basic Land\W+(\w+)", line.text)
        match = land and self._names.exactly(land[1])
        if match and match.card.name in BASIC_LANDS:
            return Title(line, match.card.name, match, in_doubt=True)
        return None

    def _may_be_mention(self, title: Title) -> bool:
        """Rules text names its own card, and a blurred card may show no type line above it."""
        return (
            self.has_cards
            and anatomy.is_in_paragraph(title.text, self._others, spacing=1.6)
            and any(
                other.card is title.card and lies_below(other.text, title.text, 7, 20)
                for other in self.named
            )
        )

    def _repeats_its_card(self, title: Title) -> bool:
        """Whether this is the second name on a card, or a name that its rules text mentions."""
        if not (match := title.match) or title.count:
            return False
        for other in self.named:
            if other is title or not other.match:
                continue
            card = other.match.card
            along, down = other.text.offset_of(title.text)
            along, down = along / other.text.height, down / other.text.height
            if max(abs(along), abs(down)) >= 22:
                continue
            if other.match.key != match.key and is_back_face(card, match.key):
                return True
            is_inside = -2 < along < 10 and down > 7 and self._is_in_text_box(title.text)
            if is_inside and any(match.key in fold(f.text + f.type_line) for f in card.faces):
                return True
        return False


def _is_on_card(line: Text, name: Text) -> bool:
    if line.is_parallel_to(name):
        return lies_below(name, line, 0.5, 26, aside=4)
    # The halves of a split card lie sideways.
    return max(map(abs, name.offset_of(line))) < 20 * name.height


def _is_type_line(title: Title) -> bool:
    if title.count or not anatomy.is_type_line(title.words):
        return False
    if re.search("[—–]| - ", title.words):
        return not title.match or title.fit < Fit.CLEAR or title.match.card.name in BASIC_LANDS
    return title.fit < Fit.LIKELY and not (title.card and title.card.name in BASIC_LANDS)
