// The least that any Socket.IO server could do: pass each message on to its room, and acknowledge it.
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const http = createServer();
new Server(http, { serveClient: false }).on('connection', (socket) => {
  const { room } = socket.handshake.auth;
  socket.join(room);
  socket.on('say', (message, acknowledge) => {
    socket.to(room).emit('said', message);
    acknowledge();
  });
});
http.listen(Number(process.argv.at(-1)), '127.0.0.1', () => console.log(`http://127.0.0.1:${http.address().port}/`));
