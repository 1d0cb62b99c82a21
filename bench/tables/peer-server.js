import { Server } from 'boardgame.io/dist/cjs/server.js';
import { game } from './peer-game.js';

// With no `db`, it keeps matches in memory. Its own `run` would listen on every network.
const { app } = Server({ games: [game], origins: false });
const http = app.listen(Number(process.argv.at(-1)), '127.0.0.1', () => {
  console.log(`http://127.0.0.1:${http.address().port}/`);
});
