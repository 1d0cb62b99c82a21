import { useState } from 'preact/hooks';
import { findHomework, type Homework, packHomework } from '../../../classroom/homework/homework.ts';
import { assignmentOf, assignments, beginHomework } from '../../client/assignments.ts';
import { choosePlayer, currentPlayer } from '../../client/players.ts';
import { partsOf, t } from '../../messages/homework.ts';
import { go, type Route } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { Button } from '../../ui/Button.tsx';
import { Loading } from '../../ui/Text.tsx';
import { Checklist } from './Checklist.tsx';
import { HandInPage } from './HandInPage.tsx';
import { OpenHomework } from './OpenHomework.tsx';
import { openWork } from './open-work.ts';
import { Facts, type PartProps, Puzzle, Rounds } from './parts.tsx';
import { Welcome } from './Welcome.tsx';
import { WrongName } from './WrongName.tsx';

const PART_SCREENS = { rounds: Rounds, facts: Facts, puzzle: Puzzle };

/** `#/homework/PAYLOAD`, and after it the place in that homework. */
export default function HomeworkScreen({ route }: { route: Route }) {
  const found = route.rest.length > 0 ? findHomework(location.hash) : undefined;
  if (!assignments()) return <Loading />;
  if (!found?.ok) return <OpenHomework fault={found?.fault} />;
  const payload = packHomework(found.homework);
  return <OneHomework key={payload} homework={found.homework} payload={payload} place={route.rest.at(-1)} />;
}

function OneHomework({ homework, payload, place }: { homework: Homework; payload: string; place?: string }) {
  const child = currentPlayer();
  const assignment = child && assignmentOf(homework, child.id);
  // Once it has asked who is here, it waits for the answer, even if this tab's child begins in another tab.
  const [isAsking, setAsking] = useState(!assignment);

  function start(player: string) {
    const begun = assignmentOf(homework, player);
    if (begun) choosePlayer(player);
    else beginHomework(homework, player);
    setAsking(false);
    go(routes.homework(payload, begun ? undefined : partsOf(homework)[0]));
  }

  if (isAsking || !assignment || place === 'who') {
    const isOther = place === 'who';
    return (
      <Welcome key={isOther} homework={homework} offered={isOther ? undefined : child} onStart={start}>
        {isOther && assignment && <WrongName assignment={assignment} child={child} onDone={start} />}
      </Welcome>
    );
  }

  const work = openWork(assignment, child);
  if (!work) return <Loading />;
  const next = work.left[0] ?? 'hand-in';
  const props: PartProps = {
    work,
    checklist: routes.homework(payload),
    onward: (
      <Button look="primary" big data-focus onClick={() => go(routes.homework(payload, next))}>
        {t(next === 'hand-in' ? 'handIn' : `next.${next}`)}
      </Button>
    ),
  };

  if (place === 'hand-in') return <HandInPage {...props} child={child} />;
  const part = partsOf(homework).find((each) => each === place);
  const Part = part && PART_SCREENS[part];
  return Part ? <Part key={work.id} {...props} /> : <Checklist {...props} payload={payload} />;
}
