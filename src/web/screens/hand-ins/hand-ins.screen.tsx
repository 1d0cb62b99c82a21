import { useState } from 'preact/hooks';
import { EMPTY_MARKBOOK, type Markbook } from '../../../classroom/homework/markbook.ts';
import { writeMarkbookFile } from '../../../classroom/homework/markbook-file.ts';
import { download } from '../../platform/download.ts';
import type { Route } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { mirrored, Private } from '../../teacher/Private.tsx';
import { AreYouSure } from '../../ui/AreYouSure.tsx';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Grid, Panel, Row } from '../../ui/Layout.tsx';
import { Page } from '../../ui/Page.tsx';
import { Soft } from '../../ui/Text.tsx';
import { ClassList } from './ClassList.tsx';
import { Collect } from './Collect.tsx';
import { HandInReport } from './HandInReport.tsx';
import { changeMarkbook, markbook } from './kept-markbook.ts';
import { WhoHandedIn } from './WhoHandedIn.tsx';
import { t } from './words.ts';

/** The teacher's side of homework. `#/hand-in/PAYLOAD` opens it too. */
export default function HandIns({ route }: { route: Route }) {
  const [listing, setListing] = useState(false);
  const [onSheets, setOnSheets] = useState(false);
  const book = markbook();
  const showsReport = book.handIns.length > 0 && mirrored.current.value === false;
  return (
    <Page title={t('title')} width="wide">
      <Row gap={2} data-screen-only>
        <Button onClick={() => setListing(true)}>{t('list')}</Button>
        <LinkButton href={routes['set-homework']()}>{t('set')}</LinkButton>
      </Row>
      <div hidden={onSheets && showsReport}>
        <Grid column="22rem" gap={4}>
          <Collect route={route} />
          {book.children.length > 0 ? (
            <Private>
              <WhoHandedIn book={book} />
            </Private>
          ) : (
            <Panel>
              <p>{t('empty')}</p>
            </Panel>
          )}
        </Grid>
      </div>
      {showsReport && <HandInReport book={book} onSheets={setOnSheets} />}
      {book.children.length > 0 && <Keeping book={book} />}
      {listing && <ClassList book={book} onClose={() => setListing(false)} />}
    </Page>
  );
}

function Keeping({ book }: { book: Markbook }) {
  const [deleting, setDeleting] = useState(false);
  // Sweden writes a date as 2026-03-31, which sorts.
  const name = `one-hundred-${t('fileName')}-${new Date().toLocaleDateString('sv')}.json`;
  return (
    <Panel as="section" spread data-screen-only aria-label={t('keeping')}>
      <Soft>{t('keeping.about')}</Soft>
      <Row gap={2}>
        <Button once onClick={() => download(name, 'application/json', writeMarkbookFile(book))}>
          {t('save')}
        </Button>
        <Button look="danger" onClick={() => setDeleting(true)}>
          {t('delete')}
        </Button>
      </Row>
      {deleting && (
        <AreYouSure
          title={t('delete')}
          warning={t('delete.warning')}
          yes={t('delete.yes')}
          action={() => changeMarkbook(() => EMPTY_MARKBOOK)}
          onClose={() => setDeleting(false)}
        />
      )}
    </Panel>
  );
}
