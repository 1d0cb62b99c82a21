import { useRef, useState } from 'preact/hooks';
import { labelOf, likeness } from '../../../learning/names.ts';
import { openingState } from '../../../table/apply.ts';
import { deletePlayer, joinPlayers, loadChildren } from '../../client/change-players.ts';
import { type Child, type DevicePlayer, tallyOf } from '../../client/facts/child.ts';
import { namesakes } from '../../client/facts/merge.ts';
import {
  type FileReading,
  MAX_FILE_BYTES,
  readProgressFile,
  writeProgressFile,
} from '../../client/facts/progress-file.ts';
import { choosePlayer, ownerOf, players, playerWithId, sourceIn } from '../../client/players.ts';
import { savedGame } from '../../client/saved-game.ts';
import { forgetTickets } from '../../client/tickets.ts';
import { listOf } from '../../messages/catalogue.ts';
import { nameOf } from '../../messages/common.ts';
import { download } from '../../platform/download.ts';
import { storageIsKept } from '../../platform/persistence.ts';
import { readFile } from '../../platform/read-file.ts';
import { AreYouSure, type Check } from '../../ui/AreYouSure.tsx';
import { Button } from '../../ui/Button.tsx';
import { Notice, Panel, Row } from '../../ui/Layout.tsx';
import { t } from './words.ts';

const NAMES_LISTED = 6;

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
    const result = await loadChildren(reading.children);
    if (!result) return setNews(t('notSaved'));
    const { ids, changed } = result;
    const loaded = ids.length > NAMES_LISTED ? [] : ids.flatMap((id) => playerWithId(id) ?? []);
    if (!changed) return setNews(t('loaded.nothingNew'));
    const names = listOf(loaded.map(nameOf));
    setNews(names ? t('loaded', { names }) : t('loaded.many', { count: ids.length }));

    const own = child && loaded.find((other) => namesakes(players(), other).some(({ id }) => id === child.id));
    if (own) askToJoin(child, own);
    else if (ids.length === 1 && loaded[0]) choosePlayer(loaded[0].id);
  }

  function askToDelete(who: DevicePlayer) {
    const name = nameOf(who);
    setCheck({
      title: t('delete.ask', { name }),
      warning: t('delete.warning', { tried: tallyOf(who)[1] }),
      yes: t('delete.yes'),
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
    <Button once onClick={() => setNews(t('saved', { file: save(children) }))}>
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

const bringIntoView = (news: HTMLElement | null) => news?.scrollIntoView({ block: 'nearest' });

/** The saved game and tickets hold names and typed answers, so they go too. */
async function forget(child: DevicePlayer): Promise<boolean> {
  const log = savedGame.read()?.log;
  const table = log && openingState(log[0]);
  const isIn = table?.players.some(({ id }) => id === child.id || ownerOf(sourceIn(table.game, id))?.id === child.id);
  if (!(await deletePlayer(child.id))) return false;
  if (isIn) savedGame.write(undefined);
  // A class's ticket that stands for the device has the class's code for its player.
  forgetTickets(({ code, player }) => player.id !== code && likeness(labelOf(player), labelOf(child)) === 'same');
  return true;
}

async function read(file: File): Promise<FileReading | undefined> {
  if (file.size > MAX_FILE_BYTES) return { ok: false, fault: 'too-big' };
  const text = await readFile(file);
  return text === undefined ? undefined : readProgressFile(text);
}

/** Returns the file's name. */
function save(children: readonly Child[]): string {
  const [only] = children.length === 1 ? children : [];
  const whose = only?.name?.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? only?.animal ?? 'facts';
  // Sweden writes a date as 2026-03-31, which sorts.
  const name = `one-hundred-${whose}-${new Date().toLocaleDateString('sv')}.json`;
  download(name, 'application/json', writeProgressFile(children));
  return name;
}
