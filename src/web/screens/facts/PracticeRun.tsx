import type { ComponentChildren } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Attempt } from '../../../arithmetic/attempt.ts';
import { writeFacts } from '../../../arithmetic/facts.ts';
import { type Sum, writeEquation } from '../../../arithmetic/sum.ts';
import { factsThatAre } from '../../../learning/knowledge.ts';
import { practiceFacts } from '../../../learning/next-facts.ts';
import { afterAttempt, startPractice } from '../../../learning/practice.ts';
import { SavedFor } from '../../board/players/SavedFor.tsx';
import { chime } from '../../board/sounds.ts';
import { type KeptChild, saveAttempt, today } from '../../client/players.ts';
import { newId } from '../../platform/random.ts';
import { stored } from '../../platform/storage.ts';
import { Crossing } from '../../practice/Crossing.tsx';
import { FactChips } from '../../practice/FactGrid.tsx';
import { routes } from '../../routes.ts';
import { announce } from '../../ui/announce.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Row, Stack } from '../../ui/Layout.tsx';
import { Party } from '../../ui/Party.tsx';
import { type SavedPractice, SavedPracticeSchema } from './saved-practice.ts';
import { t } from './words.ts';

const inHand = stored('practice', { schema: SavedPracticeSchema });

interface Props {
  child: KeptChild;
  linked: readonly Sum[];
  top: ComponentChildren;
}

/** One short practice, of a link's facts or else the child's own. */
export function PracticeRun({ child, linked, top }: Props) {
  const purpose = `${child.id} ${writeFacts(linked)}`;
  const fresh = () =>
    keep({
      id: newId(),
      purpose,
      ...startPractice(linked.length > 0 ? linked : practiceFacts(child.knowledge, today(), child.tables)),
    });
  const [practice, setPractice] = useState(() => {
    const kept = inHand.read();
    return kept?.purpose === purpose ? kept : fresh();
  });
  const { id, questions, done } = practice;
  const asked = questions[done];
  const [player = ''] = practice.purpose.split(' ');

  // A finished practice stays, since it may just have been handed to this child.
  useLayoutEffect(() => {
    if (asked && practice.purpose !== purpose) setPractice(fresh());
  }, [purpose]);

  function onAttempt(attempt: Attempt) {
    if (!asked?.first) saveAttempt({ activity: id, player }, attempt);
    setPractice(keep({ ...practice, ...afterAttempt(practice, attempt) }));
  }

  return (
    <Crossing
      id={id}
      player={child}
      top={top}
      sums={questions.map(({ sum }) => sum)}
      done={done}
      help={child.help}
      tables={child.tables}
      opening={t('noHurry')}
      note={asked?.again ? t('again') : undefined}
      onAttempt={onAttempt}
    >
      <Ending practice={practice} child={child} onMore={() => setPractice(fresh())} />
      <SavedFor activity={id} player={player} />
    </Crossing>
  );
}

function keep(practice: SavedPractice): SavedPractice {
  inHand.write(practice.done < practice.questions.length ? practice : undefined);
  return practice;
}

function Ending({ practice, child, onMore }: { practice: SavedPractice; child: KeptChild; onMore(): void }) {
  const facts = practice.questions.filter(({ again }) => !again).map(({ sum }) => sum);
  const missed = practice.questions.some(({ first }) => first === 'missed');
  const nearly = factsThatAre('nearly', child.knowledge, facts).length > 0;
  const cheer = t('finished', { count: facts.length });
  useEffect(() => {
    announce(cheer);
    chime('party');
  }, []);
  return (
    <Stack gap={2}>
      <Party />
      <h2>{cheer}</h2>
      <FactChips facts={facts} knowledge={child.knowledge} write={writeEquation} />
      <p>{missed ? t('finished.comeBack') : `${t('finished.allRight')} ${nearly ? t('finished.nearly') : ''}`}</p>

      <Row fill gap={2}>
        <Button look="primary" data-focus onClick={onMore}>
          {t('practiseMore')}
        </Button>
        <LinkButton href={routes.facts()}>{t('seeFacts')}</LinkButton>
      </Row>
    </Stack>
  );
}
