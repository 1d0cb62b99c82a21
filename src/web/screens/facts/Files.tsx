import { useRef, useState } from 'preact/hooks';
import { wholeTally } from '../../../arithmetic/progress.ts';
import { admitAll, changeRegister, register } from '../../client/facts/kept.ts';
import { AT_PRACTICE, seenAt } from '../../client/facts/presence.ts';
import {
  type FileReading,
  MAX_FILE_BYTES,
  readProgressFile,
  writeProgressFile,
} from '../../client/facts/progress-file.ts';
import { type Child, join, type KeptChild, namesakes, remove } from '../../client/facts/register.ts';
import { t } from '../../game/players/words.ts';
import { listOf } from '../../messages/catalogue.ts';
import { nameOf } from '../../messages/common.ts';
import { download } from '../../platform/download.ts';
import { AreYouSure, type Check } from '../../ui/AreYouSure.tsx';
import { Button } from '../../ui/Button.tsx';

/** Saving, loading, joining and deleting: for one child, or for the whole device. */
export function Files({ child }: { child: KeptChild | undefined }) {
  const picker = useRef<HTMLInputElement>(null);
  const [news, setNews] = useState<{ text: string; refused?: boolean }>();
  const [check, setCheck] = useState<Check>();
  const saved = child ? [child] : register().children;

  async function load(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    setNews(undefined);
    const reading = await read(file);
    // So that choosing the same file again is noticed.
    input.value = '';
    if (!reading?.ok)
      return setNews({ text: t('refused', { why: t(`fault.${reading?.fault ?? 'unreadable'}`) }), refused: true });
    const before = JSON.stringify(register());
    admitAll(reading.children);
    const names = listOf(reading.children.map(nameOf));
    setNews({ text: JSON.stringify(register()) === before ? t('loaded.nothingNew') : t('loaded', { names }) });
  }

  function askToDelete(who: KeptChild) {
    const name = nameOf(who);
    setCheck({
      title: t('delete.ask', { name }),
      warning: t('delete.warning', { tried: wholeTally(who)[1] }),
      yes: t('delete.yes'),
      action() {
        changeRegister((before) => remove(before, who.id));
        seenAt(AT_PRACTICE, undefined);
        setNews({ text: t('deleted', { name }) });
      },
    });
  }

  function askToJoin(who: KeptChild, other: KeptChild) {
    setCheck({
      title: t('join.ask', { name: nameOf(who), other: nameOf(other) }),
      warning: t('join.warning'),
      yes: t('join.yes'),
      action: () => changeRegister((before) => join(before, who.id, other.id)),
    });
  }

  return (
    <section class="stack facts-files">
      <h2>{t('files')}</h2>
      <div class="button-row">
        {saved.length > 0 && (
          <Button once onClick={() => setNews({ text: t('saved', { file: save(saved) }) })}>
            {t(child ? 'save' : 'saveAll')}
          </Button>
        )}
        <Button onClick={() => picker.current?.click()}>{t('load')}</Button>
        {child &&
          namesakes(register(), child).map((other) => (
            <Button key={other.id} onClick={() => askToJoin(child, other)}>
              {t('join', { other: nameOf(other) })}
            </Button>
          ))}
        {child && (
          <Button class="danger" onClick={() => askToDelete(child)}>
            {t('delete')}
          </Button>
        )}
      </div>
      <input ref={picker} type="file" hidden onChange={(event) => load(event.currentTarget)} />
      <div role="status">
        {news && (
          <p key={news.text} class={news.refused ? 'notice facts-refused' : 'notice'} ref={bringIntoView}>
            {news.text}
          </p>
        )}
      </div>
      {check && <AreYouSure {...check} onClose={() => setCheck(undefined)} />}
    </section>
  );
}

const bringIntoView = (news: HTMLElement | null) => news?.scrollIntoView({ block: 'nearest' });

/** Gives nothing if the device cannot open the file, as when its memory stick has been pulled out. */
async function read(file: File): Promise<FileReading | undefined> {
  if (file.size > MAX_FILE_BYTES) return { ok: false, fault: 'too-big' };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes && readProgressFile(new Uint8Array(bytes));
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
