import { findHomework, type Homework, packHomework } from '../../../classroom/homework/homework.ts';
import { type Assignment, assignments } from '../../client/assignments.ts';
import { currentPlayer } from '../../client/players.ts';
import { partsOf, t } from '../../messages/homework.ts';
import { go, type Route } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { Button } from '../../ui/Button.tsx';
import { Checklist } from './Checklist.tsx';
import { HandIn } from './HandIn.tsx';
import { OpenHomework } from './OpenHomework.tsx';
import { Facts, type PartProps, Puzzle, Rounds } from './parts.tsx';
import { doneOf, partsLeft } from './progress.ts';
import { Welcome } from './Welcome.tsx';

const PART_SCREENS = { rounds: Rounds, facts: Facts, puzzle: Puzzle };

/** `#/homework/PAYLOAD`, and after it the place in that homework. */
export default function HomeworkScreen({ route }: { route: Route }) {
  const found = route.rest.length > 0 ? findHomework(location.hash) : undefined;
  if (!found?.ok) return <OpenHomework fault={found?.fault} />;
  const { homework } = found;
  const place = route.rest.at(-1);
  const child = currentPlayer();
  const payload = packHomework(homework);
  const theirs = (player: string | undefined) => assignmentOf(homework, player);
  const assignment = theirs(child?.id);
  const nextFor = (work: Assignment) => partsLeft(homework, doneOf(work))[0] ?? 'hand-in';

  if (!child || !assignment || place === 'who') {
    return (
      <Welcome
        key={payload}
        homework={homework}
        name={place === 'who' ? '' : (child?.name ?? '')}
        assignmentOf={theirs}
        onStart={(work) => go(routes.homework(payload, work.attempts.length > 0 ? undefined : nextFor(work)))}
      />
    );
  }

  const next = nextFor(assignment);
  const props: PartProps = {
    assignment,
    child: {
      ...child,
      // Homework in which the game did the sums would hand in nothing.
      help: child.help === 'game' ? 'picture' : (child.help ?? 'self'),
      tables: homework.tables.length > 0 ? homework.tables : (child.tables ?? []),
    },
    checklist: routes.homework(payload),
    onward: (
      <Button look="primary" big data-focus onClick={() => go(routes.homework(payload, next))}>
        {t(next === 'hand-in' ? 'handIn' : `next.${next}`)}
      </Button>
    ),
  };
  if (place === 'hand-in') return <HandIn {...props} />;
  const part = partsOf(homework).find((each) => each === place);
  const Part = part && PART_SCREENS[part];
  return Part ? <Part key={assignment.id} {...props} /> : <Checklist {...props} payload={payload} />;
}

function assignmentOf(homework: Homework, player: string | undefined): Assignment | undefined {
  const wanted = JSON.stringify(homework);
  return assignments.current.value?.find((each) => each.player === player && JSON.stringify(each.homework) === wanted);
}
