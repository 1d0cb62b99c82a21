import { batch } from '@preact/signals';
import * as v from 'valibot';
import { AttemptSchema } from '../../arithmetic/attempt.ts';
import { IdSchema } from '../../arithmetic/fields.ts';
import { HomeworkSchema } from '../../classroom/homework/homework.ts';
import { HELP_LEVELS } from '../../learning/settings.ts';
import { openingState } from '../../table/apply.ts';
import { readRows, saveRows } from '../platform/live-rows.ts';
import { stored } from '../platform/storage.ts';
import {
  assignmentRows,
  assignments,
  homeworkAttemptRows,
  homeworkSource,
  PartsSchema,
  partsRows,
} from './assignments.ts';
import { rowsOf } from './change-players.ts';
import {
  type Child,
  FirstTrySchema,
  IDENTITY,
  ON_THIS_DEVICE,
  PROGRESS,
  StarsSchema,
  withSettings,
} from './facts/child.ts';
import { ChildSchemaV1, childFromV1 } from './facts/progress-file.ts';
import { playerRows, progressRows, recallRows, sourceRows } from './facts/rows.ts';
import { addPlayer, changeSettings, choosePlayer, currentPlayer, playerWithId, sourceIn } from './players.ts';
import { savedGame } from './saved-game.ts';

// `facts`, `homework` and `help` are values in Web Storage, which become rows.

const HERE = { number: ON_THIS_DEVICE.number, source: ON_THIS_DEVICE.counter };

const facts = stored('facts', {
  schema: v.object({
    children: v.array(withSettings({ ...IDENTITY, ...PROGRESS, ...HERE })),
    current: v.optional(IdSchema),
    shares: v.array(
      v.object({
        activity: v.string(),
        player: v.string(),
        owner: IdSchema,
        recalls: v.array(FirstTrySchema),
        stars: StarsSchema,
      }),
    ),
  }),
  migrations: {
    1(data) {
      const schema = v.object({ children: v.array(v.object({ ...ChildSchemaV1.entries, ...HERE })) });
      const children = v.parse(schema, data).children.map(childFromV1);
      const lastSeen = ({ knowledge }: Child) => Math.max(0, ...Object.values(knowledge).map(({ at }) => at));
      const [latest] = [...children].sort((a, b) => lastSeen(b) - lastSeen(a));
      return { children, current: latest?.id, shares: [] };
    },
  },
});

/** The newest first. */
const homework = stored('homework', {
  schema: v.array(
    v.object({ ...PartsSchema.entries, player: IdSchema, homework: HomeworkSchema, attempts: v.array(AttemptSchema) }),
  ),
});

/** By seat. */
const help = stored('help', { schema: v.array(v.object({ player: IdSchema, level: v.picklist(HELP_LEVELS) })) });

/** The values go only once the rows are stored. Doing it again, as a second tab may, changes nothing. */
export async function upgradePlayers(): Promise<void> {
  assignmentRows.watch();
  await readRows();
  batch(() => {
    upgradeFacts();
    upgradeHomework();
    upgradeHelp();
  });
  if (await saveRows()) for (const value of [facts, homework, help]) value.write(undefined);
}

function upgradeFacts(): void {
  const { children = [], shares = [], current } = facts.read() ?? {};
  const added = children.filter(({ id }) => !playerWithId(id));
  const rows = added.map(({ source, ...child }) => rowsOf({ ...child, counter: source }));
  playerRows.put(...rows.map(({ player }) => player));
  progressRows.put(...rows.map(({ progress }) => progress));

  for (const { activity, player, owner, recalls, stars } of shares) {
    if (!added.some(({ id }) => id === owner)) continue;
    // A homework's three parts are one source.
    const partOf = homework
      .read()
      ?.find(
        ({ id, game, ...work }) =>
          work.player === owner && (activity.startsWith(id) || (game && openingState(game.log[0]).game === activity)),
      );
    const { id } = partOf ? homeworkSource(partOf) : sourceIn(activity, player);
    sourceRows.put({ id, player: owner, stars, at: 0 });
    recallRows.put(...recalls.map((recall) => ({ source: id, ...recall })));
  }
  if (current && !currentPlayer()) choosePlayer(current);
}

function upgradeHomework(): void {
  const begun = homework.read() ?? [];
  for (const [age, { player, homework: set, attempts, ...parts }] of begun.entries()) {
    if (assignments()?.some(({ id }) => id === parts.id)) continue;
    const assignment = { id: parts.id, player, homework: set };
    sourceRows.put({ id: homeworkSource(assignment).id, player, stars: [], at: begun.length - age });
    assignmentRows.put(assignment);
    partsRows.put(parts);
    homeworkAttemptRows.put(...attempts.map((attempt, place) => ({ assignment: parts.id, place, attempt })));
  }
}

/** A seat's level becomes that of the child who sat there, unless they have their own. */
function upgradeHelp(): void {
  const log = savedGame.read()?.log;
  const table = log && openingState(log[0]);
  for (const { player: seat, level } of help.read() ?? []) {
    const owner = facts.read()?.shares.findLast(({ player }) => player === seat)?.owner;
    const atTable = table?.players.find(({ id }) => id === seat);
    const child = playerWithId(owner ?? seat) ?? (atTable && addPlayer(atTable));
    if (child && !child.help) changeSettings(child.id, { help: level });
  }
}
