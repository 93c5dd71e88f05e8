// @ts-check
// The shapes that the site and the desk's scripts exchange. tournaments/offline/ makes and reads them.

/**
 * @typedef {[zone: string, name: string, copies: number]} Copies
 * @typedef {{ outcome: string, penalty: string, note: string }} Ruling
 * @typedef {{ kind: string } & Record<string, any>} Action
 *
 * @typedef {object} Entry One action of one judge. tournaments/judging/entries.py explains the fields.
 * @property {string} id
 * @property {string} subject
 * @property {string} code
 * @property {number} player
 * @property {string} name The player's name, for showing an entry that cannot be sent.
 * @property {number} judge
 * @property {Action} action
 * @property {number} at
 * @property {string} phone
 * @property {number} place
 * @property {number} seen
 * @property {number | null} round
 * @property {boolean} is_current_round
 *
 * @typedef {object} Check
 * @property {string} key
 * @property {number | null} id
 * @property {number[]} judges
 * @property {number | null} round
 * @property {number} revision
 * @property {Copies[]} cards
 * @property {Copies[]} counts
 * @property {Copies[]} extras
 * @property {number} at
 * @property {number | null} finishedAt
 * @property {Ruling | null} ruling
 * @property {boolean} isDiscarded
 *
 * @typedef {object} Penalty
 * @property {string} key
 * @property {number | null} id
 * @property {number[]} judges
 * @property {string} check
 * @property {number} at
 * @property {number | null} round
 * @property {string} infraction
 * @property {string} penalty
 * @property {string} note
 * @property {boolean} isVoid
 *
 * @typedef {object} Work A player, with their checks and penalties.
 * @property {number} id
 * @property {number} version
 * @property {string} name
 * @property {string} playerId
 * @property {number | null} registration
 * @property {number | null} sameAs
 * @property {boolean} isPresent
 * @property {number} seen
 * @property {string[]} entries
 * @property {Check[]} checks
 * @property {Penalty[]} penalties
 *
 * @typedef {object} List
 * @property {number} id
 * @property {string} sortKey
 * @property {number} revision
 * @property {string} verdict
 * @property {string[]} problems
 * @property {Copies[]} cards
 * @property {string} asSent
 * @property {string} pool
 *
 * @typedef {object} Card
 * @property {string} name
 * @property {string} sortKey
 * @property {string} url This is empty for a name that is no known card.
 * @property {boolean} hasBack
 * @property {Record<string, [rank: number, key: string, name: string]>} piles
 * @property {Record<string, string>} names
 * @property {string[]} text
 *
 * @typedef {{ penalty: string, html: string }} Advice
 *
 * @typedef {object} Facts
 * @property {string} code
 * @property {string} name
 * @property {string} format
 * @property {number} judge
 * @property {string} language
 * @property {number} ends
 * @property {number} daysKept
 * @property {number} dayStarts
 * @property {number} extraMinutes
 * @property {[zone: string, name: string][]} zones
 * @property {string[]} usualZones
 * @property {Record<string, string>} languageTags
 * @property {Record<string, string>} sections The infraction that each finding of a check stands for.
 * @property {Record<string, { counts: string[], isDaily: boolean, steps: Advice[] }>} advice
 *
 * @typedef {{ subject: string, seen: number, html: string, isFinished: boolean, suggested: Ruling | null }} Result
 * @typedef {{ version: string, seats: [table: number | null, name: string, player: number][] }} Tables
 * @typedef {{ now: number, round: number | null, notices: string, work: Work[], result?: Result | null }} Answer
 *
 * @typedef {object} Page
 * @property {List[]} lists
 * @property {string} cursor
 * @property {boolean} hasMore
 * @property {Facts} [facts] With these, the whole download starts again.
 * @property {Tables} [tables]
 * @property {boolean} [hasNewCards] The cards' texts may have changed.
 * @property {number[]} [remaining] A player was erased, and these are all the others.
 *
 * @typedef {Answer & Page} Changes
 */

export {};
