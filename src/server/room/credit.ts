import type { ClassRoster } from '../../protocol/stored.ts';

// Stored attempts and events keep the id that they were made under. The roster says whose they are now,
// so a merge or a correction is one small write, and can be undone.

/** The pupil who is credited with what was done under an id at a time. Computers and erased pupils have none. */
export type Credit = (player: string, at: number) => string | undefined;

export function creditIn({ members, corrections }: ClassRoster): Credit {
  const pupils = new Map(members.map(({ player, merged }) => [player.id, merged]));
  const latestFirst = new Map<string, ClassRoster['corrections']>();
  for (const each of corrections) latestFirst.set(each.from, [each, ...(latestFirst.get(each.from) ?? [])]);
  return (player, at) => {
    let id = latestFirst.get(player)?.find(({ since, until }) => since <= at && at < until)?.to ?? player;
    for (let merged = pupils.get(id); merged; merged = pupils.get(id)) id = merged.into;
    return pupils.has(id) ? id : undefined;
  };
}

/** Changes whenever a fold over a class's attempts must be made again. */
export function creditKey({ members, corrections, timezoneOffset, erased }: ClassRoster): string {
  const merges = members.flatMap(({ player, merged }) => (merged ? [player.id, merged.into] : []));
  return JSON.stringify([merges, corrections, timezoneOffset, erased]);
}

/** A row for each child, removed ones included. */
export function pupilsOf({ members }: ClassRoster): ClassRoster['members'] {
  return members.filter(({ merged }) => !merged);
}
