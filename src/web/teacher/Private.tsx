import type { ComponentChildren } from 'preact';
import * as v from 'valibot';
import { catalogue } from '../messages/catalogue.ts';
import english from '../messages/en/private.json';
import { stored } from '../platform/storage.ts';
import { Button } from '../ui/Button.tsx';
import { Notice, Panel, Row } from '../ui/Layout.tsx';

const t = catalogue('private', english);

/**
 * Whether the room can see this screen, as it can when a laptop is mirrored on the wall; `undefined` until the
 * teacher has said. It lasts through a reload, which would otherwise put mistakes on the wall.
 */
export const mirrored = stored('mirrored', { schema: v.boolean() });

/** Draws nothing of `children` until the teacher has said who can see the screen. */
export function AskFirst({ children }: { children: ComponentChildren }) {
  if (mirrored.current.value !== undefined) return <>{children}</>;
  return (
    <Panel as="section" centred aria-label={t('ask')}>
      <h2>{t('ask')}</h2>
      <Row centred>
        <Button look="gold" onClick={() => mirrored.write(true)}>
          {t('yes')}
        </Button>
        <Button onClick={() => mirrored.write(false)}>{t('no')}</Button>
      </Row>
    </Panel>
  );
}

/** What the room must not see. On a mirrored screen it is not drawn at all, and a notice says so. */
export function Private({ children }: { children: ComponentChildren }) {
  if (!mirrored.current.value) return <AskFirst>{children}</AskFirst>;
  return (
    <Notice>
      <p>{t('hidden')}</p>
      <Button onClick={() => mirrored.write(false)}>{t('off')}</Button>
    </Notice>
  );
}
