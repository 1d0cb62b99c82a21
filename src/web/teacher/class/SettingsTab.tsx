import type { ComponentChildren } from 'preact';
import { MAX_CLASS_NAME_LENGTH } from '../../../classroom/class.ts';
import { Panel } from '../../ui/Layout.tsx';
import { Soft } from '../../ui/Text.tsx';
import css from './class.module.css';
import { RenameForm, SettingsOf } from './fields.tsx';
import type { ClassProps } from './use-changes.tsx';
import { t } from './words.ts';

/** What any class has, beside `children`, which are its keeper's panels. */
export function SettingsTab({ children, ...props }: ClassProps & { children: ComponentChildren }) {
  const { open, change } = props;
  return (
    <div class={css.columns}>
      <Panel>
        <RenameForm
          label={t('className')}
          name={open.name}
          letters={MAX_CLASS_NAME_LENGTH}
          onRename={(name) => change({ type: 'name', name }, t('renamed'))}
        />
      </Panel>
      <Panel as="section">
        <h2>{t('settings.all')}</h2>
        <SettingsOf {...props} />
        <Soft>{t('settings.all.note')}</Soft>
        {open.keeper === 'browser' && <Soft>{t('settings.browser')}</Soft>}
      </Panel>
      {children}
    </div>
  );
}
