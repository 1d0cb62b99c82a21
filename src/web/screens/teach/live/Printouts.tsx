import type { ComponentChildren } from 'preact';
import { enrolled } from '../../../../learning/roster.ts';
import { writeCode } from '../../../../protocol/codes.ts';
import { serverEntry } from '../../../client/all-classes.ts';
import { writeKey } from '../../../client/classes.ts';
import { invitationTo } from '../../../client/invitation.ts';
import { reachable } from '../../../client/server.ts';
import { byName, nameOf } from '../../../messages/common.ts';
import { routes } from '../../../routes.ts';
import { classTitle } from '../../../teacher/class/words.ts';
import { Named, onOneLine } from '../../../teacher/Named.tsx';
import { Private } from '../../../teacher/Private.tsx';
import type { Teaching } from '../../../teacher/teaching.ts';
import { Button } from '../../../ui/Button.tsx';
import { CopyLink } from '../../../ui/CopyLink.tsx';
import { Grid, Notice, Row, Stack } from '../../../ui/Layout.tsx';
import { QrCode } from '../../../ui/QrCode.tsx';
import css from './Printouts.module.css';
import { t } from './words.ts';

/** A card to cut out for each child. */
export function LoginCards({ view }: Teaching) {
  const { code } = view;
  const invitation = invitationTo(code);
  const pupils = byName(enrolled(view.pupils));
  return (
    <Private>
      <PrintBar>{t(invitation?.noAddress ? 'cards.noAddress' : 'cards.cut')}</PrintBar>
      <Grid as="ul" column="22rem" gap={2} aria-label={t('cards')}>
        {pupils.map(({ player, card }) => (
          <Row as="li" key={player.id} class={css.card}>
            <Stack gap={1}>
              <h2>
                <Named player={player} />
              </h2>
              <p translate={false}>{invitation?.address}</p>
              <p>{t('cards.class', { code: onOneLine(writeCode(code)) })}</p>
              <p>
                {t('cards.own')} <b translate={false}>{writeCode(card)}</b>
              </p>
            </Stack>
            <QrCode link={reachable(routes.card(code, card))} label={t('cards.qr', { name: nameOf(player) })} />
          </Row>
        ))}
      </Grid>
    </Private>
  );
}

/** The teacher's secret: as a link, and on paper for another computer. */
export function ClassKey({ view, secret }: Teaching) {
  const link = reachable(routes.teacher(secret));
  const address = invitationTo(view.code)?.address ?? '';
  return (
    <Private>
      <PrintBar>{t('link.warning')}</PrintBar>
      <Row as="section" class={css.key}>
        <Stack>
          <h2>{t('key.of', { name: classTitle(serverEntry(view)) })}</h2>
          <p>
            <b translate={false}>{writeKey(secret)}</b>
          </p>
          <p>{t('key.how', { address })}</p>
        </Stack>
        <QrCode link={link} label={t('link.qr')} />
      </Row>
      <div data-screen-only>
        <CopyLink label={t('link')} link={link} />
      </div>
    </Private>
  );
}

function PrintBar({ children }: { children: ComponentChildren }) {
  return (
    <Notice data-screen-only>
      <p>{children}</p>
      <Button look="primary" onClick={() => print()}>
        {t('print')}
      </Button>
    </Notice>
  );
}
