import { writeCode } from '../../../protocol/codes.ts';
import { Animal } from '../../board/pieces/Animal.tsx';
import { forgetSeen } from '../../client/class-homework.ts';
import { forgetRoom, forgetSeat, holdToken, type Ticket, tickets } from '../../client/tickets.ts';
import { nameOf } from '../../messages/common.ts';
import { t } from '../../messages/online.ts';
import { go } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { Button } from '../../ui/Button.tsx';
import { Grid, Row } from '../../ui/Layout.tsx';

/** The rest are offered once their code has been typed. */
const TICKETS_SHOWN = 3;

function forget({ code, token, kind }: Ticket): void {
  if (kind === 'table') forgetSeat(token);
  else {
    forgetRoom(code);
    forgetSeen(code);
  }
}

/** The latest tables and classes that this device has a place in. `onGo` is as for `CodeForm`. */
export function WaysBack({ except, onGo }: { except?: string; onGo?(): void }) {
  const isFirst = (ticket: Ticket) =>
    ticket.kind === 'table' || ticket === tickets().find(({ code }) => code === ticket.code);
  const others = tickets().filter((ticket) => ticket.code !== except && isFirst(ticket));
  // The link to the latest new table may have been sent, though nobody has come yet.
  const held = others.filter((ticket) => !ticket.unused || ticket === others.find(({ unused }) => unused));
  if (held.length === 0) return null;

  function goBack({ code, token, kind }: Ticket) {
    holdToken(code, kind === 'table' ? token : undefined);
    go(routes.join(code));
    onGo?.();
  }

  return (
    <Grid as="ul" column="22rem" aria-label={t('back.list')}>
      {held.slice(0, TICKETS_SHOWN).map((ticket) => {
        const { kind, code, token, player, className } = ticket;
        const inClass = kind === 'class' && { name: className || t('pupil.class', { code: writeCode(code) }) };
        const values = { code: writeCode(code).replace(' ', '\u00a0'), name: nameOf(player) };
        return (
          <Row as="li" key={token} spread>
            <Button look="gold" onClick={() => goBack(ticket)}>
              {!inClass && <Animal animal={player.animal} />}
              {inClass ? t('back.class', inClass) : t('back.go', values)}
            </Button>
            <Button
              look="quiet"
              aria-label={t('back.forget.which', { ...values, ...inClass })}
              onClick={() => forget(ticket)}
            >
              {t('back.forget')}
            </Button>
          </Row>
        );
      })}
    </Grid>
  );
}
