/** The peer: boardgame.io with a small game of eight seats, a secret, and a player view as large as ours. */

import { createRequire } from "node:module";

const { Server, FlatFile } = createRequire(import.meta.url)("boardgame.io/server");
const [port, folder] = process.argv.slice(2);

const card = (number) => ({
  id: `c${number}`,
  text: `Card number ${number}`,
  detail: "One telling detail, about as long as ours",
  picture: `/art/c${number}.svg`,
});

const game = {
  name: "chips",
  disableUndo: true,
  setup: () => ({
    cards: Array.from({ length: 11 }, (_, number) => card(number)),
    guess: [[], [], [], []],
    secret: { clue: [[1], [2], [3], [4]], stack: Array.from({ length: 64 }, (_, number) => `c${number}`) },
  }),
  turn: { activePlayers: { all: "guessing" } },
  moves: {
    guess: ({ G }, chips) => {
      if (new Set(chips.flat()).size < chips.flat().length) return "INVALID_MOVE";
      G.guess = chips;
    },
  },
  playerView: ({ G, playerID }) => ({ cards: G.cards, guess: G.guess, clue: playerID === "0" ? G.secret.clue : null }),
};

Server({ games: [game], origins: [], db: folder && new FlatFile({ dir: folder, logging: false }) }).run(Number(port));
