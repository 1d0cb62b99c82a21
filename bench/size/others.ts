// The rest of a crowd, in a process of its own. Takes the server's address and how many children. See `yielding`.
import { startLessons } from './classes.ts';

const [url, children] = process.argv.slice(2);
const lessons = await startLessons({ url } as never, Number(children));
process.on('message', () => process.send?.(lessons.moves()));
process.on('disconnect', () => process.exit());
process.send?.('playing');
