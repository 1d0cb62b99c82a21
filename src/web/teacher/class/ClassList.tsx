import { isListed } from '../../../learning/roster.ts';
import { addressOf } from '../../client/open-class.ts';
import { byName } from '../../messages/common.ts';
import { go } from '../../platform/location.ts';
import { Button } from '../../ui/Button.tsx';
import { Grid, Panel } from '../../ui/Layout.tsx';
import { Soft, Tag } from '../../ui/Text.tsx';
import { Named } from '../Named.tsx';
import { hasAnswered, isPrivate } from '../Private.tsx';
import type { KeeperParts } from './ClassPage.tsx';
import css from './class.module.css';
import { ListEditor } from './ListEditor.tsx';
import type { ClassProps } from './use-changes.tsx';
import { t } from './words.ts';

/** Every child, each a way to their page, and the editor that adds more. */
export function ClassList({ tagsOf, ...props }: ClassProps & Pick<KeeperParts, 'tagsOf'>) {
  const { open } = props;
  const hasList = open.children.some(isListed);
  return (
    <>
      {open.children.length > 0 && hasAnswered() && (
        <Panel as="section">
          <Soft>{t('list.how')}</Soft>
          <Grid as="ul" column="9rem" gap={2} even aria-label={t('list')}>
            {byName(open.children).map((child) => {
              const { player, removed, settings } = child;
              return (
                <li key={player.id}>
                  <Button
                    class={css.child}
                    look={removed ? 'vacant' : undefined}
                    data-child={player.id}
                    onClick={() => go(addressOf(open, `child/${player.id}`))}
                  >
                    <Named player={player} />
                    {removed ? <Tag>{t('tag.removed')}</Tag> : tagsOf?.(player.id)}
                    {!removed && hasList && !isListed(child) && <Tag gold>{t('tag.unlisted')}</Tag>}
                    {!removed && settings.help !== 'self' && isPrivate() && <Tag>{t(`tag.${settings.help}`)}</Tag>}
                  </Button>
                </li>
              );
            })}
          </Grid>
        </Panel>
      )}
      <Panel as="section">
        <h2>{t('list.add')}</h2>
        <ListEditor {...props} />
      </Panel>
    </>
  );
}
