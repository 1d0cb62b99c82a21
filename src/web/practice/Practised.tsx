import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { factKey } from '../../arithmetic/facts.ts';
import { factsThatAre } from '../../learning/knowledge.ts';
import { PRACTICE_LENGTH } from '../../learning/next-facts.ts';
import type { Practice } from '../../learning/practice.ts';
import { t } from '../board/players/words.ts';
import { chime } from '../board/sounds.ts';
import type { Learner } from '../client/learner.ts';
import { showEquation } from '../messages/numbers.ts';
import { announce } from '../ui/announce.ts';
import { Row, Stack } from '../ui/Layout.tsx';
import { Party } from '../ui/Party.tsx';
import { FactChips } from './FactGrid.tsx';

interface Props {
  practice: Practice;
  learner: Learner;
  /** The buttons that lead on. */
  children: ComponentChildren;
}

/** The end of a practice: each fact with its answer, and where the child now stands with it. */
export function Practised({ practice: { questions }, learner: { knowledge }, children }: Props) {
  const facts = questions.filter(({ again }) => !again).map(({ sum }) => sum);
  const missed = questions.some(({ first }) => first === 'missed');
  const nearly = factsThatAre('nearly', knowledge, facts).length > 0;
  const cheer = t('finished', { count: facts.length });
  // Homework may ask a fact twice, and the other way round.
  const distinct = [...new Map(facts.map((fact) => [factKey(fact), fact])).values()];

  useEffect(() => {
    announce(cheer);
    chime('party');
  }, []);

  return (
    <Stack gap={2}>
      <Party />
      <h2>{cheer}</h2>
      {distinct.length <= PRACTICE_LENGTH && <FactChips facts={distinct} knowledge={knowledge} write={showEquation} />}
      <p>{missed ? t('finished.comeBack') : `${t('finished.allRight')} ${nearly ? t('finished.nearly') : ''}`}</p>
      <Row fill gap={2}>
        {children}
      </Row>
    </Stack>
  );
}
