// Works out a finished game's turn order and throws again, by the specification in docs/dice.md.
// It needs `crypto.subtle`, which a browser gives only to https and to localhost.

/** @import { Dice, GameRecord } from '../api/types.js' */
import { concat } from '../api/connect.js';
import { t } from '../ui/messages.js';

/**
 * @param {GameRecord} record A finished game whose dice had a secret.
 * @param {string | undefined} noted The commitment that was seen before the secret was out.
 * @returns {Promise<{ throws: number, fault?: string }>} How many throws are right.
 */
export async function checkThrows({ events }, noted) {
  const created = events[0].gameCreated;
  const secret = fromHex(events.find((e) => e.gameFinished)?.gameFinished?.result.diceSecret ?? '');
  const commitment = fromHex(noted ?? created?.diceCommitment ?? '');
  if (!created || (await sha256(secret)).join() !== commitment.join()) {
    return { throws: 0, fault: t('trust-wrong-secret') };
  }
  const algorithm = { name: 'HMAC', hash: 'SHA-256' };
  const key = await crypto.subtle.importKey('raw', secret, algorithm, false, ['sign']);

  /** @type {Map<string, string>} The lobby's players, in the order of joining. */
  const entropies = new Map();
  /** @type {Map<string, { seat: number, throws: number }>} */
  const seats = new Map();
  let seated = 0;
  const seat = (/** @type {string} */ id) => seats.set(id, { seat: seated++, throws: 0 });
  let mix;
  let throws = 0;
  for (const {
    playerJoined: joined,
    playerLeft,
    gameStarted: started,
    diceRolled: roll,
  } of events) {
    if (joined && mix) seat(joined.player.playerId);
    else if (joined) entropies.set(joined.player.playerId, joined.player.entropy ?? '');
    else if (playerLeft) entropies.delete(playerLeft.playerId);
    else if (started) {
      const texts = [...[...entropies].flat(), started.entropy ?? ''];
      // The mix is recorded only if a player was erased, and with them what it was made from.
      mix = started.mix ? fromHex(started.mix) : await sha256(concat(...texts.map(withLength)));
      const order = [...entropies.keys()];
      if (created.settings.randomOrder) await shuffle(key, mix, order);
      if (JSON.stringify(order) !== JSON.stringify(started.turnOrder ?? [])) {
        return { throws, fault: t('trust-wrong-order') };
      }
      order.forEach(seat);
    } else if (roll) {
      const thrower = seats.get(roll.playerId);
      const input = mix && thrower && concat(mix, word(thrower.seat), word(++thrower.throws));
      const due = input && (await faces(key, input, created.settings.dice, roll.faces.length));
      if (due?.join() !== roll.faces.join()) {
        return { throws, fault: t('trust-wrong-throw', { roll: roll.rollNumber }) };
      }
      throws++;
    }
  }
  return { throws };
}

/**
 * A Fisher-Yates shuffle, whose draws are the throws of a seat that nobody has.
 * @param {CryptoKey} key
 * @param {Uint8Array} mix
 * @param {string[]} ids
 */
async function shuffle(key, mix, ids) {
  for (let last = ids.length - 1; last > 0; last--) {
    const input = concat(mix, word(2 ** 32 - 1), word(last));
    const [face] = await faces(key, input, { count: 1, sides: last + 1 }, 1);
    [ids[last], ids[face - 1]] = [ids[face - 1], ids[last]];
  }
}

/**
 * @param {CryptoKey} key
 * @param {Uint8Array} input The mix, the seat and the number of the seat's throw.
 * @param {Dice} dice
 * @param {number} count
 */
async function faces(key, input, { sides, weights = Array(sides).fill(1) }, count) {
  let total = 0;
  const bounds = weights.map((weight) => (total += weight));
  const thrown = [];
  for (let block = 0; thrown.length < count; block++) {
    const words = new DataView(await crypto.subtle.sign('HMAC', key, concat(input, word(block))));
    for (let offset = 0; offset < words.byteLength; offset += 4) {
      const value = words.getUint32(offset);
      if (value >= 2 ** 32 - (2 ** 32 % total)) continue;
      thrown.push(bounds.findIndex((bound) => bound > value % total) + 1);
    }
  }
  return thrown.slice(0, count);
}

/** @param {number} number */
const word = (number) => Uint8Array.of(number >>> 24, number >>> 16, number >>> 8, number);

/** @param {string} text */
function withLength(text) {
  const bytes = new TextEncoder().encode(text);
  return concat(word(bytes.length), bytes);
}

/** @param {string} hex */
const fromHex = (hex) => Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));

/** @param {BufferSource} bytes */
const sha256 = async (bytes) => new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
