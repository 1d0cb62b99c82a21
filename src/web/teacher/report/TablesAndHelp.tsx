import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { TABLES } from '../../../arithmetic/facts.ts';
import type { ChildReport } from '../../../learning/report.ts';
import type { HelpLevel } from '../../../learning/settings.ts';
import { HELP_LEVELS } from '../../../learning/settings.ts';
import { ChooseTables } from '../../board/players/ChooseTables.tsx';
import { common, nameOf } from '../../messages/common.ts';
import { Button } from '../../ui/Button.tsx';
import { Choices } from '../../ui/Choices.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Soft } from '../../ui/Text.tsx';
import { t } from './words.ts';

type Table = (typeof TABLES)[number];

/** `child` is a child's id. With none, it is the whole class. */
export interface PupilSettings {
  of(child?: string): { tables: readonly number[]; help: HelpLevel };
  setTables(tables: Table[], child?: string): Promise<unknown>;
  setHelp(help: HelpLevel, child?: string): void;
  /** Why the last change was not made. */
  refusal?: ComponentChildren;
}

export function TablesAndHelp({ settings, child }: { settings: PupilSettings; child?: ChildReport }) {
  const [open, setOpen] = useState(false);
  // On slow Wi-Fi a second table is tapped before the first is saved, and must add to it.
  const [unsaved, setUnsaved] = useState<Table[]>();
  const id = child?.player.id;
  const { tables, help } = settings.of(id);
  const label = t(child ? 'settings' : 'settings.class');

  async function setTables(chosen: Table[]) {
    setUnsaved(chosen);
    await settings.setTables(chosen, id);
    setUnsaved((latest) => (latest === chosen ? undefined : latest));
  }

  return (
    <>
      <Button onClick={() => setOpen(true)}>{label}</Button>
      {open && (
        <Dialog title={child ? `${nameOf(child.player)}: ${label}` : label} onClose={() => setOpen(false)}>
          <ChooseTables tables={unsaved ?? tables} onChange={setTables} />
          <Soft>{t('settings.note')}</Soft>
          <Choices
            legend={common('help')}
            options={HELP_LEVELS}
            value={help}
            label={(level) => t(`help.${level}`)}
            onChange={(level) => settings.setHelp(level, id)}
          />
          {!child && <Soft>{t('settings.class.note')}</Soft>}
          {settings.refusal}
        </Dialog>
      )}
    </>
  );
}
