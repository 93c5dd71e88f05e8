// The kept desk's roster, tables and lists.

import { startCheck } from "./check.js";
import { dropEvent } from "./events.js";
import { fill, items, link, part, row, sorted, workRow } from "./parts.js";
import { hasUnsent, workIn } from "./work.js";

const MOST_ROWS = 100;
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const matches = (text, words) => words.every((word) => plain(text).includes(word));

function badges(event, player) {
  const isCounted = player.checked || workIn(event.code).some((work) => work.player === player.id && work.finishedAt);
  return [part(player.verdict), ...isCounted ? [part("checked")] : []];
}

function searchable(view, everyone, fits, rowOf) {
  const { slots } = view;
  function list() {
    const words = plain(slots.search.value).split(/\s+/).filter(Boolean);
    const found = everyone.filter((each) => fits(each, words));
    fill(slots, { players: found.slice(0, MOST_ROWS).map(rowOf), none: !found.length && words.length > 0, more: found.length > MOST_ROWS });
  }
  slots.search.addEventListener("input", list);
  list();
  return view;
}

export function roster(event) {
  const view = part("roster-view");
  const { drop } = view.slots;
  drop.addEventListener("click", () => (!hasUnsent(event.code) || confirm(drop.dataset.unsent)) && dropEvent(event.code));
  return searchable(view, event.players, (player, words) => matches(`${player.name} ${player.player_id}`, words), (player) =>
    row({ link: link(event, "players", player.id), title: player.name, aside: player.player_id, badges: badges(event, player), note: player.problems[0] ?? "" }));
}

export function tables(event, asked) {
  const seats = event.tables.flatMap(([number, sitting]) => sitting.map(([name, id]) => ({ number, name, id })));
  const view = part("tables-view", { in_round: Boolean(event.round), round: event.round ?? "", search: seats.length > 0, unpaired: !seats.length });
  view.slots.search.value = asked;
  return searchable(view, seats, (seat, words) => words.join() === String(seat.number) || matches(seat.name, words), ({ number, name, id }) => {
    const player = event.players.find((each) => each.id === id);
    const where = number === null ? [] : [part("table-number", { number })];
    return row({ link: player ? link(event, "players", id) : {}, title: name, badges: [...where, ...player ? badges(event, player) : [part("no-list")]] });
  });
}

export function player(event, shown) {
  const own = workIn(event.code).filter((work) => work.player === shown.id);
  const zones = sorted(event, shown.cards, "type").filter(({ rows }) => rows.length).map(({ name, size, rows }) =>
    part("list-zone", { name, size, cards: rows.map((each) => part("list-card", { name: `${each.listed} ${each.name}`, text: each.card.text.join("\n") })) }));
  const view = part("player-view", {
    name: shown.name,
    player_id: shown.player_id,
    badges: badges(event, shown),
    problems: items(shown.problems),
    penalty: link(event, "penalty", shown.id),
    work: own.map((work) => workRow(event, work)),
    penalised: shown.penalties.length > 0,
    penalties: items(shown.penalties.map(({ text }) => text)),
    zones,
    as_sent: shown.as_sent,
    pool: shown.pool,
  });
  view.slots.start.addEventListener("click", () => location.assign(link(event, "checks", startCheck(event, shown).id).href));
  return view;
}

export function myWork(event) {
  const work = workIn(event.code).map((each) => workRow(event, each));
  return part("work-view", { work, none: !work.length });
}
