import { useState } from 'preact/hooks';
import { type Cell, SEPARATORS, separatorFor, writeCsv } from '../../../learning/csv.ts';
import type { CountedReport } from '../../client/open-class.ts';
import { common } from '../../messages/common.ts';
import { download } from '../../platform/download.ts';
import { Button } from '../../ui/Button.tsx';
import { Select } from '../../ui/Choices.tsx';
import { Notice } from '../../ui/Layout.tsx';
import { answerRows, childRows } from './spreadsheets.ts';
import { t } from './words.ts';

interface Props extends CountedReport {
  fileName: string;
  onOutdated(): void;
}

/** The files are made here, because only the page knows the teacher's language, region and time zone. */
export function Downloads({ report, answers, fileName, onOutdated }: Props) {
  const [separator, setSeparator] = useState(separatorFor(new Intl.NumberFormat().resolvedOptions().locale));
  const [stage, setStage] = useState<'fetching' | 'failed' | 'outdated'>();

  function save(file: 'children' | 'answers', rows: Cell[][]) {
    download(`${fileName}-${t(`file.${file}`)}.csv`, 'text/csv;charset=utf-8', writeCsv(rows, separator));
  }

  async function saveAnswers() {
    if (stage === 'fetching') return;
    setStage('fetching');
    try {
      const all = await answers();
      if (all) save('answers', answerRows(all, report));
      else onOutdated();
      setStage(all ? undefined : 'outdated');
    } catch {
      setStage('failed');
    }
  }

  return (
    <>
      <Button once onClick={() => save('children', childRows(report))}>
        {t('download')}
      </Button>
      <Button once onClick={saveAnswers}>
        {stage === 'fetching' ? common('loading') : t('download.answers')}
      </Button>
      <Select
        aria-label={t('separator')}
        options={SEPARATORS}
        value={separator}
        label={(each) => t(each === ',' ? 'separator.comma' : 'separator.semicolon')}
        onChange={setSeparator}
      />
      {stage === 'failed' && <Notice role="alert">{common('loadFailed')}</Notice>}
      {stage === 'outdated' && <Notice role="alert">{t('download.outdated')}</Notice>}
    </>
  );
}
