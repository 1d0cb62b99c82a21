import { useState } from 'preact/hooks';
import { type Cell, SEPARATORS, separatorFor, writeCsv } from '../../../../classroom/csv.ts';
import type { Report } from '../../../../classroom/report.ts';
import { common } from '../../../messages/common.ts';
import { download } from '../../../platform/download.ts';
import { Button } from '../../../ui/Button.tsx';
import { fetchAnswers, type Wanted } from './records.ts';
import { answerRows, childRows } from './spreadsheets.ts';
import { t } from './words.ts';

interface Props {
  report: Report;
  /** Whether the report has its choices yet. */
  whole: boolean;
  code: string;
  wanted: Wanted;
}

/** The files are made here, because only the page knows the teacher's language, region and time zone. */
export function Downloads({ report, whole, code, wanted }: Props) {
  const [separator, setSeparator] = useState(separatorFor(navigator.language));
  const [answers, setAnswers] = useState<'fetching' | 'failed'>();

  function save(file: 'children' | 'answers', rows: Cell[][]) {
    const lessons = wanted.lesson === undefined ? t('file.all') : t('file.lesson', { number: wanted.lesson });
    download(`${code}-${lessons}-${t(`file.${file}`)}.csv`, 'text/csv;charset=utf-8', writeCsv(rows, separator));
  }

  async function saveAnswers() {
    if (answers === 'fetching') return;
    setAnswers('fetching');
    const fetched = await fetchAnswers(wanted).catch(() => undefined);
    const players = report.children.map(({ player }) => player);
    if (fetched) save('answers', answerRows(fetched, players));
    setAnswers(fetched ? undefined : 'failed');
  }

  return (
    <div class="report-actions report-downloads">
      <Button disabled={!whole} onClick={() => print()}>
        {t('print')}
      </Button>
      <Button once disabled={!whole} onClick={() => save('children', childRows(report))}>
        {t('download')}
      </Button>
      <Button once onClick={saveAnswers}>
        {answers === 'fetching' ? common('loading') : t('download.answers')}
      </Button>
      <select
        aria-label={t('separator')}
        value={separator}
        onChange={(event) => setSeparator(SEPARATORS[event.currentTarget.selectedIndex] ?? separator)}
      >
        {SEPARATORS.map((each) => (
          <option key={each} value={each}>
            {t(each === ',' ? 'separator.comma' : 'separator.semicolon')}
          </option>
        ))}
      </select>
      {answers === 'failed' && (
        <p class="notice" role="alert">
          {common('loadFailed')}
        </p>
      )}
    </div>
  );
}
