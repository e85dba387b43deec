/** Whatever keeps a card's words or a picture outside a state lets go of it here, once something has been erased. */

/** @type {(() => unknown)[]} */
export const onForget = [];

export function forgetAll() {
  for (const forget of onForget) forget();
}
