import { writeCode } from '../../../protocol/codes.ts';
import { forgetTicket, holdToken, type Ticket, tickets } from '../../client/tickets.ts';
import { Animal } from '../../game/pieces/Animal.tsx';
import { t } from '../../game/room/words.ts';
import { nameOf } from '../../messages/common.ts';
import { go } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { Button } from '../../ui/Button.tsx';
import { Grid, Row } from '../../ui/Layout.tsx';

/** The rest are offered at their room's door. */
const TICKETS_SHOWN = 3;

/** The latest tables and classes that this device has a place in. `onGo` is as for `CodeForm`. */
export function WaysBack({ onGo }: { onGo?(): void }) {
  const held = tickets().filter(({ unused }) => !unused);
  if (held.length === 0) return null;

  function goBack({ code, token }: Ticket) {
    holdToken(code, token);
    go(routes.join(code));
    onGo?.();
  }

  return (
    <Grid as="ul" column="22rem" aria-label={t('back.list')}>
      {held.slice(0, TICKETS_SHOWN).map((ticket) => {
        const { kind, code, token, player } = ticket;
        const values = { kind, code: writeCode(code).replace(' ', '\u00a0'), name: nameOf(player) };
        return (
          <Row as="li" key={token} spread>
            <Button look="gold" onClick={() => goBack(ticket)}>
              <Animal animal={player.animal} />
              {t('back.go', values)}
            </Button>
            <Button look="quiet" aria-label={t('back.forget.which', values)} onClick={() => forgetTicket(token)}>
              {t('back.forget')}
            </Button>
          </Row>
        );
      })}
    </Grid>
  );
}
