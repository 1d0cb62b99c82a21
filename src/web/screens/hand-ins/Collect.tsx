import { useLayoutEffect, useState } from 'preact/hooks';
import { findHandIns } from '../../../classroom/homework/hand-in.ts';
import { type Homework, packHomework } from '../../../classroom/homework/homework.ts';
import type { Arrival } from '../../../classroom/homework/markbook.ts';
import { type Intake, takeIn } from '../../../classroom/homework/markbook-file.ts';
import { MAX_PASTE_LENGTH } from '../../../classroom/homework/payload.ts';
import { ownHomework } from '../../client/assignments.ts';
import { go, type Route } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { Notice, Panel } from '../../ui/Layout.tsx';
import { PasteBox, type Source } from '../../ui/PasteBox.tsx';
import { Soft } from '../../ui/Text.tsx';
import { changeMarkbook } from './kept-markbook.ts';
import { t } from './words.ts';

type Taken = Omit<Intake, 'book' | 'fault'> & { file?: string; fault?: Intake['fault'] | 'unopened' };

const ARRIVALS: Arrival[] = ['new', 'replaced', 'already'];
const REFUSALS_SHOWN = 40;

/** Takes in the link that opened the page, and whatever is pasted or opened, and says what became of each. */
export function Collect({ route }: { route: Route }) {
  const [taken, setTaken] = useState<Taken[]>([]);
  const [own, setOwn] = useState<Homework>();

  function take(sources: Source[]): boolean {
    const results: Taken[] = [];
    changeMarkbook((before) =>
      sources.reduce((book, { file, text }) => {
        const intake = text === undefined ? undefined : takeIn(book, text);
        results.push({ file, ...(intake ?? { arrivals: [], refused: [], fault: 'unopened' }) });
        return intake?.book ?? book;
      }, before),
    );
    setTaken(results);
    setOwn(undefined);
    return results.every(({ fault, refused }) => !fault && refused.length === 0);
  }

  useLayoutEffect(() => {
    if (route.screen !== 'hand-in') return;
    take([{ text: location.hash }]);
    // A child who taps their own link must not think that the teacher now has it.
    const [opened] = findHandIns(location.hash).handIns;
    if (opened) ownHomework(opened.work).then(setOwn);
    // A child's work does not stay in the address bar, or come back with Back after it has been deleted.
    go(routes['hand-ins'](), { replace: true });
  }, [route]);

  const arrivals = taken.flatMap((each) => each.arrivals);
  const said = ARRIVALS.flatMap((kind) => {
    const count = arrivals.filter((arrival) => arrival === kind).length;
    return count > 0 ? t(`arrived.${kind}`, { count }) : [];
  });
  const troubles = taken.flatMap(({ file, fault, refused }) =>
    [
      ...(fault ? [t(`fault.${fault}`, { millions: MAX_PASTE_LENGTH / 1e6 })] : []),
      ...refused.map(({ fault, label }) => t(`refused.${fault}`, { name: label || t('refused.unnamed') })),
    ].map((trouble) => (file ? `${file}: ${trouble}` : trouble)),
  );
  const isQuiet = taken.length > 0 && said.length + troubles.length === 0;

  return (
    <Panel as="section" data-screen-only>
      <h2>{t('collect')}</h2>
      <p role="status">{taken.length > 0 && <b>{isQuiet ? t('arrived.list') : said.join(' ')}</b>}</p>
      {own && (
        <Notice>
          <p>{t('own')}</p>
          <LinkButton href={routes.homework(packHomework(own), 'hand-in')}>{t('own.back')}</LinkButton>
        </Notice>
      )}
      {troubles.length > 0 && (
        <Notice role="alert">
          <ul>
            {troubles.slice(0, REFUSALS_SHOWN).map((trouble, index) => (
              <li key={index}>{trouble}</li>
            ))}
            {troubles.length > REFUSALS_SHOWN && (
              <li>{t('refused.more', { count: troubles.length - REFUSALS_SHOWN })}</li>
            )}
          </ul>
        </Notice>
      )}
      <PasteBox label={t('paste')} action={t('add')} onTake={take} />
      <Soft>{t('ownWord')}</Soft>
    </Panel>
  );
}
