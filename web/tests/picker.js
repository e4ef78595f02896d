import { createHash } from 'node:crypto';

/** Gives a function that picks one of its arguments, the same way each time for a seed. */
export function picker(seed) {
  let count = 0;
  return (...choices) => {
    const bytes = createHash('sha256').update(`${seed} ${count++}`).digest();
    return choices[bytes.readUInt32BE() % choices.length];
  };
}
