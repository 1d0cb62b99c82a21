import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Animal as Kind } from '../../../table/players.ts';
import { Animal } from '../../board/pieces/Animal.tsx';
import { beginBrowserClass, entryOf, listBrowserClasses } from '../../client/browser-classes.ts';
import { needsSaving } from '../../client/class-home.ts';
import { keptClasses, lostClasses } from '../../client/classes.ts';
import { addressOf } from '../../client/open-class.ts';
import { hasServer } from '../../client/server.ts';
import { useLoaded } from '../../client/use-loaded.ts';
import { wordRefusal } from '../../messages/refusals.ts';
import { writes } from '../../platform/database.ts';
import { go, route } from '../../platform/location.ts';
import { storageIsKept } from '../../platform/persistence.ts';
import { newId } from '../../platform/random.ts';
import { IS_FROM_FILE } from '../../platform/this-tab.ts';
import { routes } from '../../routes.ts';
import { SaveButton, wordSaved } from '../../teacher/class/Saving.tsx';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Grid, Notice, Panel, Row, Stack } from '../../ui/Layout.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { Page } from '../../ui/Page.tsx';
import { Loading, Soft } from '../../ui/Text.tsx';
import { ClassCard } from './ClassCard.tsx';
import { OpenClassFile } from './OpenClassFile.tsx';
import { WhyNoServer } from './WhyNoServer.tsx';
import { t } from './words.ts';

// The one-file game can have no server, so it leaves that code out.
const ServerClassCards =
  import.meta.env.MODE !== 'single-file' && lazy(() => import('./live/ServerClassCards.tsx'), { optional: true });
const OpenClassButton = import.meta.env.MODE !== 'single-file' && lazy(() => import('./live/OpenClassButton.tsx'));

/** Where a teacher starts. One who has classes comes back for them, so they go first. */
export default function TeachHub() {
  const { value: here = [], stage } = useLoaded(listBrowserClasses, [writes.value]);
  const onServer = hasServer.value ? keptClasses().filter(({ code }) => !lostClasses.value.includes(code)) : [];
  const [hasFailed, setFailed] = useState(false);
  // One id however often the button is pressed, so one class.
  const [id] = useState(newId);
  // The list would push the buttons from under the finger.
  const isListed = useRef(false);
  isListed.current ||= stage !== 'loading';
  if (!isListed.current) return <Loading />;

  async function begin() {
    await beginBrowserClass(id).then(
      (made) => go(addressOf(made, 'list')),
      () => setFailed(true),
    );
  }

  return (
    <Page title={t('title')} width="wide">
      {route.value.state === 'not-erased' && <Notice role="alert">{wordRefusal('not-erased')}</Notice>}
      {IS_FROM_FILE && here.length === 0 && (
        <Panel spread>
          <p>{t('comingBack')}</p>
          <OpenClassFile />
        </Panel>
      )}
      {here.length + onServer.length > 0 && (
        <Stack as="section" gap={2}>
          <h2>{t('yourClasses')}</h2>
          <Grid as="ul" column="30rem" gap={4} even aria-label={t('yourClasses')}>
            {ServerClassCards && onServer.length > 0 && <ServerClassCards classes={onServer} />}
            {here.map((head) => (
              <ClassCard
                key={head.id}
                entry={entryOf(head)}
                about={`${t('keptHere', { count: head.count })} ${wordSaved(head)}`}
                first={needsSaving(head) && <SaveButton head={head} look="primary" />}
              />
            ))}
          </Grid>
          {onServer.length > 0 && !storageIsKept.value && <Soft>{t('yourClasses.keys')}</Soft>}
        </Stack>
      )}
      <Grid column="18rem" gap={4}>
        <Start name="projector" animal="owl">
          <LinkButton look="primary" big href={routes.lessons()}>
            {t('lessons')}
          </LinkButton>
          <LinkButton href={routes['whole-class']()}>{t('wholeClass')}</LinkButton>
          <LinkButton href={routes['make-100']()}>{t('puzzle')}</LinkButton>
        </Start>
        <Start name="devices" animal="fox">
          {hasServer.value && OpenClassButton && <OpenClassButton isFirst={onServer.length === 0} />}
          <WhyNoServer />
        </Start>
        <Start name="homework" animal="frog">
          <LinkButton look="gold" big href={routes['set-homework']()}>
            {t('setHomework')}
          </LinkButton>
          <Button onClick={begin}>{t('newClass')}</Button>
          {(!IS_FROM_FILE || here.length > 0) && <OpenClassFile />}
          {hasFailed && <Notice role="alert">{wordRefusal('cannot-save')}</Notice>}
        </Start>
        <Start name="paper" animal="turtle">
          <LinkButton big href={routes.print()}>
            {t('print')}
          </LinkButton>
        </Start>
      </Grid>
      <Soft>
        {t('noAccounts')} <a href={routes.privacy()}>{t('privacy')}</a>
      </Soft>
    </Page>
  );
}

interface StartProps {
  name: 'projector' | 'devices' | 'homework' | 'paper';
  animal: Kind;
  children: ComponentChildren;
}

/** One way to teach, named for what it needs. */
function Start({ name, animal, children }: StartProps) {
  return (
    <Panel as="section">
      <Row>
        <Animal animal={animal} />
        <h2>{t(`start.${name}`)}</h2>
      </Row>
      <p>{t(`start.${name}.about`)}</p>
      {children}
    </Panel>
  );
}
