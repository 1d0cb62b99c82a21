import { factKey, TABLES } from '../../../../arithmetic/facts.ts';
import { missed, type Report, type Score } from '../../../../classroom/report.ts';
import { Scrolling } from './Scrolling.tsx';
import { t } from './words.ts';

const HEATS = ['cool', 'warm', 'hot'] as const;

function heatOf(score: Score): (typeof HEATS)[number] {
  // Over a term every fact is missed now and then.
  if (missed(score) * 10 <= score.tried) return 'cool';
  // One miss may be a slip of the finger, however few the tries.
  return missed(score) > 1 && missed(score) * 3 >= score.tried ? 'hot' : 'warm';
}

export function HeatMap({ facts }: Report) {
  function cell(left: number, right: number) {
    const wanted = factKey({ left, op: 'multiply', right });
    const fact = facts.find(({ sum }) => factKey(sum) === wanted);
    if (!fact) return <td key={right} />;
    return (
      <td key={right} class={heatOf(fact)}>
        <b>{missed(fact)}</b> <small>{t('map.of', { tried: fact.tried })}</small>
      </td>
    );
  }

  return (
    <section class="panel stack heat-map">
      <h2>{t('map')}</h2>
      <p class="soft">{t('map.how')}</p>
      <Scrolling label={t('map')}>
        <table>
          <thead>
            <tr>
              <th scope="col">×</th>
              {TABLES.map((right) => (
                <th key={right} scope="col">
                  {right}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {TABLES.map((left) => (
              <tr key={left}>
                <th scope="row">{left}</th>
                {TABLES.map((right) => cell(left, right))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scrolling>
      <ul class="teach-list heat-key">
        {HEATS.map((heat) => (
          <li key={heat} class={heat}>
            {t(`map.${heat}`)}
          </li>
        ))}
      </ul>
    </section>
  );
}
