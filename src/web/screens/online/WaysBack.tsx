import { writeCode } from '../../../protocol/codes.ts';
import { Animal } from '../../board/pieces/Animal.tsx';
import { forgetTicket, holdToken, type Ticket, tickets } from '../../client/tickets.ts';
import { nameOf } from '../../messages/common.ts';
import { t } from '../../messages/online.ts';
import { go } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { Button } from '../../ui/Button.tsx';
import { Grid, Row } from '../../ui/Layout.tsx';

/** The rest are offered at their room's door. */
const TICKETS_SHOWN = 3;

/** The latest tables and classes that this device has a place in. `onGo` is as for `CodeForm`. */
export function WaysBack({ except, onGo }: { except?: string; onGo?(): void }) {
  const others = tickets().filter(({ code }) => code !== except);
  // The link to the latest new table may have been sent, though nobody has come yet.
  const held = others.filter((ticket) => !ticket.unused || ticket === others.find(({ unused }) => unused));
  if (held.length === 0) return null;

  function goBack({ code, token, className }: Ticket) {
    holdToken(code, className === undefined ? token : undefined);
    go(routes.join(code));
    onGo?.();
  }

  return (
    <Grid as="ul" column="22rem" aria-label={t('back.list')}>
      {held.slice(0, TICKETS_SHOWN).map((ticket) => {
        const { kind, code, token, player, className } = ticket;
        const door = className !== undefined && { name: className || t('pupil.class', { code: writeCode(code) }) };
        const values = { kind, code: writeCode(code).replace(' ', '\u00a0'), name: nameOf(player) };
        return (
          <Row as="li" key={token} spread>
            <Button look="gold" onClick={() => goBack(ticket)}>
              {!door && <Animal animal={player.animal} />}
              {door ? t('back.door', door) : t('back.go', values)}
            </Button>
            <Button
              look="quiet"
              aria-label={t('back.forget.which', { ...values, ...door })}
              onClick={() => forgetTicket(token)}
            >
              {t('back.forget')}
            </Button>
          </Row>
        );
      })}
    </Grid>
  );
}
