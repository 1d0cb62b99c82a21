import { changeClass } from '../../src/classroom/class.ts';
import { readClassFile, writeClassFile } from '../../src/classroom/class-file.ts';
import { attemptsOfHandIn } from '../../src/classroom/homework/hand-in.ts';
import { labelOf } from '../../src/learning/names.ts';
import { MAX_BROWSER_CLASS_SIZE, reported } from '../../src/learning/roster.ts';
import { DEFAULT_CHILD_SETTINGS } from '../../src/learning/settings.ts';
import { countedFor, waitingHandIns } from '../../src/learning/sources.ts';

const payloadOf = (link) => link.split('/').at(-1);

/** A class that is kept as a browser keeps one: its rows, and each hand-in's payload. */
export function memoryClass(most = MAX_BROWSER_CLASS_SIZE) {
  let at = Date.UTC(2026, 11, 1);
  let ids = 0;
  const handIns = new Map();
  const kept = {
    record: { name: '', settings: DEFAULT_CHILD_SETTINGS, course: [], children: [], sources: new Map() },
    later: (ms) => {
      at += ms;
    },
    change(change) {
      const changed = changeClass(kept.record, change, ++at, most);
      if (typeof changed === 'string') return { ok: false, reason: changed };
      kept.record = changed.after;
      for (const [id, handIn] of changed.handIns) handIns.set(id, handIn);
      return { ok: true, arrivals: changed.arrivals, undo: changed.undo };
    },
    list: (...names) =>
      kept.change({
        type: 'list',
        entries: names.map((name) => ({ id: `${name.replace(/\W/g, '')}-${ids++}`, name })),
      }),
    paste: (...links) => kept.change({ type: 'hand-ins', payloads: links.map(payloadOf) }).arrivals,
    id: (name) => reported(kept.record.children).find(({ player }) => labelOf(player) === name).player.id,
    waiting: () =>
      waitingHandIns(kept.record.sources.values())
        .flat()
        .map(({ id }) => id),
    answersOf: (player) =>
      countedFor(player, kept.record.sources.values())
        .flatMap((id) => attemptsOfHandIn(handIns.get(id), kept.record.sources.get(id)))
        .map((attempt) => ({ ...attempt, player })),
    /** How many attempts each child has. */
    counts: () =>
      Object.fromEntries(
        reported(kept.record.children).map(({ player }) => [labelOf(player), kept.answersOf(player.id).length]),
      ),
    file() {
      const sources = [...kept.record.sources.values()].map((source) => ({
        ...source,
        payload: handIns.get(source.id).payload,
      }));
      return writeClassFile({ ...kept.record, id: 'class', sources });
    },
    open: (text) => kept.change({ type: 'copy', ...readClassFile(text) }),
  };
  return kept;
}
