import { Row } from '../../ui/Layout.tsx';
import { useState } from 'preact/hooks';
import { findHomework, type Homework, packHomework } from '../../../classroom/homework/homework.ts';
import SavedFor from '../../board/players/SavedFor.tsx';
import { assignmentOf, assignments, beginHomework } from '../../client/assignments.ts';
import { choosePlayer, currentPlayer } from '../../client/players.ts';
import { nameOf } from '../../messages/common.ts';
import { partsOf, t } from '../../messages/homework.ts';
import { hasUnsavedWork } from '../../platform/live-rows.ts';
import { go, type Route } from '../../platform/location.ts';
import { DoHomework } from '../../practice/homework/parts.tsx';
import { routes } from '../../routes.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Loading, Soft } from '../../ui/Text.tsx';
import { HandInPage } from './HandInPage.tsx';
import { linkedWork } from './linked-work.ts';
import { OpenHomework } from './OpenHomework.tsx';
import { Welcome } from './Welcome.tsx';
import { WrongName } from './WrongName.tsx';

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

  const work = linkedWork(assignment, child);
  if (!work) return <Loading />;
  if (place === 'hand-in') {
    return <HandInPage work={work} child={child} checklist={routes.homework(payload)} />;
  }
  const end = { label: t('handIn'), address: routes.homework(payload, 'hand-in') };
  return (
    <DoHomework
      {...{ work, place, end }}
      addressOf={(part) => routes.homework(payload, part)}
      savedFor={<SavedFor sources={[work.source]} />}
    >
      <Row fill>
        <LinkButton href={routes.homework(payload, 'who')}>{t('notMe', { name: nameOf(child) })}</LinkButton>
        {work.left.length > 0 && <Button onClick={() => go(end.address)}>{end.label}</Button>}
      </Row>
      {!hasUnsavedWork.value && <Soft>{t('comeBack')}</Soft>}
    </DoHomework>
  );
}
