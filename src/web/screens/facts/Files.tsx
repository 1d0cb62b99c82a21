import { useRef, useState } from 'preact/hooks';
import { labelOf, likeness } from '../../../learning/names.ts';
import { openingState } from '../../../table/apply.ts';
import { assignmentRows, homeworkOf } from '../../client/assignments.ts';
import { deletePlayer, joinPlayers, loadChildren } from '../../client/change-players.ts';
import { type Child, type DevicePlayer, tallyOf } from '../../client/facts/child.ts';
import { namesakes } from '../../client/facts/merge.ts';
import { MAX_FILE_BYTES, readProgressFile } from '../../client/facts/progress-file.ts';
import { forgetHelp } from '../../client/hints.ts';
import { choosePlayer, ownerOf, players, playerWithId, sourceIn } from '../../client/players.ts';
import { savedGame } from '../../client/saved-game.ts';
import { forgetPractices } from '../../client/saved-practice.ts';
import { forgetPlayer } from '../../client/tickets.ts';
import { keepWarmUp } from '../../client/warm-up.ts';
import { readWork, saveFile, saveWithHomework, storeGame } from '../../client/work-file.ts';
import { listOf } from '../../messages/catalogue.ts';
import { nameOf } from '../../messages/common.ts';
import { titleOf } from '../../messages/homework.ts';
import { storageIsKept } from '../../platform/persistence.ts';
import { readFile } from '../../platform/read-file.ts';
import { AreYouSure, type Check } from '../../ui/AreYouSure.tsx';
import { Button } from '../../ui/Button.tsx';
import { Notice, Panel, Row } from '../../ui/Layout.tsx';
import { t } from './words.ts';

const NAMES_LISTED = 6;
const TITLES_LISTED = 3;

/** Saving, loading, joining and deleting. */
export function Files({ child }: { child: DevicePlayer | undefined }) {
  const picker = useRef<HTMLInputElement>(null);
  const [news, setNews] = useState<string>();
  const [check, setCheck] = useState<Check>();

  async function load(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    setNews(undefined);
    const reading = await read(file);
    // So that choosing the same file again is noticed.
    input.value = '';
    if (!reading?.ok) {
      const fault = reading?.fault ?? 'unreadable';
      const wrongKind = fault === 'not-progress' || fault === 'too-big' || fault === 'empty';
      return setNews(t('refused', { why: `${t(`fault.${fault}`)} ${wrongKind ? t('pick') : ''}`.trim() }));
    }
    const result = await loadChildren(reading.children, reading.work);
    if (!result) return setNews(t('notSaved'));
    const { ids, changed } = result;
    const game = reading.work.game && storeGame(reading.work.game);
    const loaded = ids.length > NAMES_LISTED ? [] : ids.flatMap((id) => playerWithId(id) ?? []);
    const gameNews = game && game !== 'already' ? t(`loaded.game.${game}`) : '';
    if (!changed) return setNews(gameNews || t('loaded.nothingNew'));
    const names = listOf(loaded.map(nameOf));
    const { homework, unsent } = reading.work;
    const lines = [
      ids.length > 0 && (names ? t('loaded', { names }) : t('loaded.many', { count: ids.length })),
      homework.length > 0 && t('loaded.homework', { count: homework.length }),
      unsent.length > 0 && t('loaded.unsent'),
      gameNews,
    ];
    setNews(lines.filter(Boolean).join(' '));

    const own = child && loaded.find((other) => namesakes(players(), other).some(({ id }) => id === child.id));
    if (own) askToJoin(child, own);
    else if (ids.length === 1 && loaded[0]) choosePlayer(loaded[0].id);
  }

  async function askToDelete(who: DevicePlayer) {
    // The question names their homework.
    await assignmentRows.read();
    const name = nameOf(who);
    setCheck({
      title: t('delete.ask', { name }),
      warning: t('delete.warning', { tried: tallyOf(who)[1] }),
      yes: t('delete.yes'),
      children: <HomeworkAtRisk child={who} />,
      action: async () => setNews((await forget(who)) ? t('deleted', { name }) : t('notSaved')),
    });
  }

  function askToJoin(who: DevicePlayer, other: DevicePlayer) {
    setCheck({
      title: t('join.ask', { name: nameOf(who), other: nameOf(other) }),
      warning: t('join.warning'),
      yes: t('join.yes'),
      action: async () => setNews(t((await joinPlayers(who.id, other.id)) ? 'joined' : 'notSaved')),
    });
  }

  const saveButton = (label: string, children: readonly Child[]) => (
    <Button once onClick={() => setNews(t('saved', { file: saveFile(children) }))}>
      {label}
    </Button>
  );

  return (
    <Panel as="section">
      <h2>{t('files')}</h2>
      {players().length > 0 && !storageIsKept.value && <p>{t('notKept')}</p>}
      <Row gap={2}>
        {child && saveButton(t('save'), [child])}
        {players().length > (child ? 1 : 0) && saveButton(t('saveAll'), players())}
        <Button onClick={() => picker.current?.click()}>{t('load')}</Button>
        {child &&
          namesakes(players(), child).map((other) => (
            <Button key={other.id} onClick={() => askToJoin(child, other)}>
              {t('join', { other: nameOf(other) })}
            </Button>
          ))}
        {child && (
          <Button look="danger" onClick={() => askToDelete(child)}>
            {t('delete')}
          </Button>
        )}
      </Row>
      <input ref={picker} type="file" hidden onChange={(event) => load(event.currentTarget)} />
      <div role="status">
        {news && (
          <Notice key={news}>
            <p ref={bringIntoView}>{news}</p>
          </Notice>
        )}
      </div>
      {check && <AreYouSure {...check} onClose={() => setCheck(undefined)} />}
    </Panel>
  );
}

/** A device cannot know whether a hand-in arrived, so all of a child's homework may be the only copy. */
function HomeworkAtRisk({ child }: { child: DevicePlayer }) {
  const [file, setFile] = useState<string>();
  const titles = homeworkOf(child.id).map(({ homework }) => `“${titleOf(homework)}”`);
  if (titles.length === 0) return null;
  const more = titles.length > TITLES_LISTED ? [t('delete.more', { count: titles.length - TITLES_LISTED })] : [];
  return (
    <Notice>
      <p>{t('delete.homework', { titles: listOf([...titles.slice(0, TITLES_LISTED), ...more]) })}</p>
      <Button look="gold" once onClick={async () => setFile(await saveWithHomework(child))}>
        {t('delete.saveFirst')}
      </Button>
      {file && <p role="status">{t('saved', { file })}</p>}
    </Notice>
  );
}

const bringIntoView = (news: HTMLElement | null) => news?.scrollIntoView({ block: 'nearest' });

/** The saved game and tickets hold names and typed answers, so they go too. */
async function forget(child: DevicePlayer): Promise<boolean> {
  const log = savedGame.read()?.log;
  const table = log && openingState(log[0]);
  const isIn = table?.players.some(({ id }) => id === child.id || ownerOf(sourceIn(table.game, id))?.id === child.id);
  if (!(await deletePlayer(child.id))) return false;
  if (isIn) savedGame.write(undefined);
  forgetPlayer((player) => likeness(labelOf(player), labelOf(child)) === 'same');
  forgetHelp(child.id);
  forgetPractices(child.id);
  keepWarmUp(child.id);
  return true;
}

async function read(file: File) {
  if (file.size > MAX_FILE_BYTES) return { ok: false, fault: 'too-big' } as const;
  const text = await readFile(file);
  if (text === undefined) return undefined;
  const reading = readProgressFile(text);
  if (!reading.ok) return reading;
  const work = readWork(reading.work);
  return work.ok ? { ...reading, work: work.data } : work;
}
