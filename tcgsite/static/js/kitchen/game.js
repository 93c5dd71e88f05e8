// @ts-check
// A game at the kitchen table is a list of moves, so that undo only has to drop the last one.
// The steps and the counters come from the server (rules/tutorials/kitchen.py).

/**
 * @typedef {object} Counter
 * @property {string} id
 * @property {string} title
 * @property {string} warning
 * @property {number} start
 * @property {number} step
 * @property {boolean} may_be_negative
 * @property {boolean} for_each_opponent
 * @property {string} lowers
 * @property {number | null} warns_down_at
 * @property {number | null} warns_up_at
 */
/** @typedef {{id: string, setup: string[], turn: string[], counters: Counter[]}} Way */
/** @typedef {{counter: Counter, player: number, from?: number}} Tally One player's counter. */
/**
 * @typedef {{kind: "new", players: number} | {kind: "next" | "end-turn"} | {kind: "jump", to: string}
 *   | {kind: "out", player: number} | {kind: "count", id: string, player: number, from?: number, by: number}} Move
 */
/**
 * @typedef {object} Game
 * @property {boolean[]} out Says of each player whether they have left the game.
 * @property {number} turn It is 0 during the set-up.
 * @property {number} active
 * @property {string} step
 * @property {Record<string, number>} changes Holds how far each tally is from its start.
 */

/** @type {(id: string, player: number, from?: number) => string} */
const keyOf = (id, player, from) => [id, player, from].join();

/** @type {(game: Game, tally: Tally) => number} */
export const valueOf = (game, { counter, player, from }) => counter.start + (game.changes[keyOf(counter.id, player, from)] ?? 0);

/** @type {(game: Game, tally: Tally) => boolean} */
export function warns(game, tally) {
  const value = valueOf(game, tally);
  return value <= (tally.counter.warns_down_at ?? -Infinity) || value >= (tally.counter.warns_up_at ?? Infinity);
}

/** @type {(way: Way, game: Game, player: number) => Tally[]} */
export function talliesOf(way, game, player) {
  const others = [...game.out.keys()].filter((other) => other !== player);
  return way.counters.flatMap((counter) => counter.for_each_opponent ? others.map((from) => ({ counter, player, from })) : [{ counter, player }]);
}

/** @type {(game: Game) => number[]} */
export const playersLeft = (game) => [...game.out.keys()].filter((player) => !game.out[player]);

/** @type {(way: Way, moves: Move[]) => Game} */
export function replay(way, moves) {
  return moves.reduce((game, move) => after(way, game, move), newGame(way, 2));
}

/** @type {(way: Way, players: number) => Game} */
function newGame(way, players) {
  return { out: Array(players).fill(false), turn: 0, active: 0, step: way.setup[0], changes: {} };
}

/** @type {(way: Way, game: Game) => Game} */
function nextTurn(way, game) {
  const left = playersLeft(game);
  const active = left.find((player) => !game.turn || player > game.active) ?? left[0];
  return { ...game, turn: game.turn + 1, active, step: way.turn[0] };
}

/** @type {(way: Way, game: Game, move: Move) => Game} */
function after(way, game, move) {
  switch (move.kind) {
    case "new":
      return newGame(way, move.players);
    case "next": {
      const steps = game.turn ? way.turn : way.setup;
      const step = steps[steps.indexOf(game.step) + 1];
      return step ? { ...game, step } : nextTurn(way, game);
    }
    case "end-turn":
      return nextTurn(way, game);
    case "jump":
      return { ...game, step: move.to };
    case "out":
      return { ...game, out: game.out.map((isOut, player) => isOut !== (player === move.player)) };
    case "count": {
      const changes = { ...game.changes };
      const own = keyOf(move.id, move.player, move.from);
      changes[own] = (changes[own] ?? 0) + move.by;
      const lowered = way.counters.find(({ id }) => id === move.id)?.lowers;
      if (lowered) {
        const other = keyOf(lowered, move.player);
        changes[other] = (changes[other] ?? 0) - move.by;
      }
      return { ...game, changes };
    }
  }
}
