/** How the posts in a view of Minister i klister are numbered. */

export const TOP_STEP = 4;

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, at) => at);

/** @param {number} post */
export const owner = (post) => Math.floor(post / 5);

/** @param {number} seat */
export const postsOf = (seat) => range(5).map((at) => seat * 5 + at);
