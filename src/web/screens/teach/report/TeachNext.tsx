import { useState } from 'preact/hooks';
import { writeFacts } from '../../../../arithmetic/facts.ts';
import { writeSum } from '../../../../arithmetic/sum.ts';
import { missed, type Report } from '../../../../classroom/report.ts';
import { listOf } from '../../../messages/catalogue.ts';
import { byName, nameOf } from '../../../messages/common.ts';
import { routes } from '../../../routes.ts';
import { CopyLink } from '../../../ui/CopyLink.tsx';
import { PracticeSheet } from './PracticeSheet.tsx';
import { t } from './words.ts';

const FACTS_LISTED = 8;
const NAMES_LISTED = 6;

export function MostMissed({ report, reachable }: { report: Report; reachable(path: string): string }) {
  const [sheet, setSheet] = useState(false);
  const facts = report.facts.filter((fact) => missed(fact) > 0).slice(0, FACTS_LISTED);
  const sums = facts.map(({ sum }) => sum);
  const path = routes.practise(writeFacts(sums));
  const link = reachable(path);

  return (
    <section class="panel stack">
      <h2>{t('missed')}</h2>
      {facts.length === 0 ? (
        <p>{t('missed.none')}</p>
      ) : (
        <>
          <ol class="teach-list report-lines">
            {facts.map((fact) => (
              <li key={writeSum(fact.sum)}>
                <strong class="report-sum">{writeSum(fact.sum)}</strong>
                <p>
                  {t('missed.count', { missed: missed(fact), tried: fact.tried })}{' '}
                  <span class="soft">{namesOf(fact.missedBy, report)}</span>
                </p>
              </li>
            ))}
          </ol>
          <div class="stack report-actions">
            <div class="button-row">
              <a class="button gold" href={`#${path}`}>
                {t('practise')}
              </a>
              <button type="button" onClick={() => setSheet(true)}>
                {t('sheet')}
              </button>
            </div>
            <CopyLink label={t('practise.link')} link={link} />
          </div>
        </>
      )}
      {sheet && <PracticeSheet facts={sums} link={link} onClose={() => setSheet(false)} />}
    </section>
  );
}

export function Slips(report: Report) {
  if (report.slips.length === 0) return null;
  return (
    <section class="panel stack">
      <h2>{t('slips')}</h2>
      <ol class="teach-list report-lines">
        {report.slips.map(({ kind, count, madeBy, example }) => (
          <li key={kind}>
            <strong class="report-sum">{t('times', { count })}</strong>
            <p>
              {t('slips.example', { slip: t(`slip.${kind}`), sum: writeSum(example.sum), typed: example.typed })}{' '}
              <span class="soft">{namesOf(madeBy, report)}</span>
            </p>
          </li>
        ))}
      </ol>
      <p class="soft">{t('slips.guess')}</p>
    </section>
  );
}

/** A few children are a group to sit with. More than that is a lesson for everyone, and their number is enough. */
function namesOf(ids: string[], { children }: Report): string {
  if (ids.length > NAMES_LISTED) return t('manyChildren', { count: ids.length });
  return listOf(byName(children.filter(({ player }) => ids.includes(player.id))).map(({ player }) => nameOf(player)));
}
