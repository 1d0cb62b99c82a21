import { useEffect, useRef, useState } from 'preact/hooks';
import { newToken, readPersonalCode, writeCode } from '../../../protocol/codes.ts';
import type { Person, Preview } from '../../../protocol/views.ts';
import type { Player } from '../../../table/players.ts';
import { LinkNotice } from '../../board/LinkNotice.tsx';
import { Animal } from '../../board/pieces/Animal.tsx';
import type { Who } from '../../board/players/WhoFields.tsx';
import { noteCard, seenPupils } from '../../client/class-homework.ts';
import type { Channel } from '../../client/socket/channel.ts';
import { deviceKeys, forgetRoom, keepClassTicket, lastLeft, tickets, tokenInUse } from '../../client/tickets.ts';
import { common, nameOf } from '../../messages/common.ts';
import { t } from '../../messages/online.ts';
import { wordRefusal } from '../../messages/refusals.ts';
import { go } from '../../platform/location.ts';
import { routes } from '../../routes.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Notice, Stack } from '../../ui/Layout.tsx';
import { Page } from '../../ui/Page.tsx';
import { Question } from '../../ui/Question.tsx';
import { Loading } from '../../ui/Text.tsx';
import { CodeForm, PersonalCodeForm } from './CodeForm.tsx';
import { FindMyName, NameTiles } from './FindMyName.tsx';
import { JoinForm } from './JoinForm.tsx';
import { OfflineSignIn } from './OfflineSignIn.tsx';
import css from './online.module.css';
import type { Membership } from './use-membership.ts';
import { WaysBack } from './WaysBack.tsx';

const LOOK_AGAIN_MS = 3000;

interface Props {
  code: string;
  place: Membership;
  /** From a login card's QR code. */
  personalCode?: string | undefined;
  /** Whether the place that this tab had has gone. */
  lost?: boolean;
  /** When a second pupil is coming in on the same device. */
  partnerOf?: { first: Player | undefined; onCancel(): void };
  /** Told of a token before it is sent, so that a reload before the reply still finds the place, and of its refusal. */
  onTry(token: string | undefined): void;
  onIn(token: string): void;
}

/** Who a child says they are: someone in the room, the holder of a login card, or someone new. */
type Identity = { pupil: string } | { card: string } | Who;

/** Where a child says who they are: by the class list, by a card, as someone this device knows, or as someone new. */
export function SignInPage({ code, place: { channel, state }, personalCode, lost, partnerOf, onTry, onIn }: Props) {
  const [tries, setTries] = useState(0);
  const room = usePreview(channel, code, tries);
  const [refusal, setRefusal] = useState<string>();
  const [isNew, setIsNew] = useState(false);
  const [asking, setAsking] = useState<{ about: 'elsewhere' | 'mistake'; name: string; who: Identity }>();
  // One token however often they tap, so that a double tap is one child.
  const fresh = useRef(newToken()).current;
  const former = lastLeft(code);
  const [card] = useState(personalCode && readPersonalCode(personalCode));

  async function signIn(who: Identity, token = fresh): Promise<void> {
    setRefusal(undefined);
    setAsking(undefined);
    onTry(token);
    const message = { code, token, devices: deviceKeys(code) };
    const reply = await ('animal' in who
      ? channel.ask('join', { ...message, ...who })
      : channel.ask('sign-in', { ...message, ...who }));
    // The teacher has deleted that sign-in, so there is nothing to go on with.
    if (!reply.ok && reply.reason === 'not-allowed' && token !== fresh) return signIn(who);
    if (reply.ok && typeof room === 'object' && room.kind === 'class') keepClassTicket(code, room.name);
    if (reply.ok && 'card' in who) noteCard(token, who.card);
    if (reply.ok) return onIn(token);
    onTry(undefined);
    setRefusal(reply.reason);
  }

  /** Only the child knows whether the device has been passed on, or was theirs under the wrong name. */
  function goOn(who: Identity) {
    if (!former?.pupil) signIn(who);
    else if ('pupil' in who && who.pupil === former.pupil.id) signIn(who, former.token);
    else setAsking({ about: 'mistake', name: nameOf(former.pupil), who });
  }

  const claim = ({ player }: Pick<Person, 'player'>) => goOn({ pupil: player.id });

  function pick({ player, away }: Person) {
    const who = { pupil: player.id };
    if (away || player.id === former?.pupil?.id) goOn(who);
    else setAsking({ about: 'elsewhere', name: nameOf(player), who });
  }

  useEffect(() => {
    if (!personalCode) return;
    go(routes.join(code), { replace: true });
    signIn({ card: readPersonalCode(personalCode) ?? '' });
  }, [personalCode]);

  function tryAgain() {
    const held = !partnerOf && tokenInUse(code);
    if (held) onIn(held);
    else setTries(tries + 1);
  }

  const seen = room === undefined && state.link === 'lost' && !partnerOf ? seenPupils(code) : undefined;
  if (seen?.length) return <OfflineSignIn seen={seen} card={card} notice={<LinkNotice {...state} />} onIn={onIn} />;

  if (typeof room !== 'object') {
    const why = lost && room === 'not-found' ? t('signIn.closed') : wordRefusal(room ?? '');
    return (
      <Page title={t('code.title')} width="narrow">
        <LinkNotice {...state} />
        {room ? (
          <>
            <CodeForm wrong={{ typed: writeCode(code), why }} takesFocus onGo={tryAgain} />
            <WaysBack onGo={tryAgain} />
          </>
        ) : (
          <Loading>{t('signIn.looking')}</Loading>
        )}
      </Page>
    );
  }

  const isOther = ({ player }: { player: Player }) => player.id !== partnerOf?.first?.id;
  const seats = tickets().filter((ticket) => ticket.code === code && ticket.kind === 'table');
  const isUnlisted = ({ player }: Person) => room.list.every((listed) => listed.player.id !== player.id);
  const ways = [
    ...seats.map(({ player, token }) => ({ player, go: () => onIn(token) })),
    ...room.known.filter(isUnlisted).map(({ player }) => ({ player, go: () => claim({ player }) })),
  ].filter(isOther);
  const others = room.others.filter(isOther);
  const mode = !room.open
    ? 'closed'
    : isNew
      ? 'form'
      : room.cards
        ? 'login-card'
        : room.list.length > 0
          ? 'list'
          : 'form';

  const title = room.name || t('signIn.title', { kind: room.kind, code: writeCode(code) });

  return (
    <Page key={mode} title={title} width={mode === 'list' ? 'wide' : 'narrow'}>
      <LinkNotice {...state} />
      {partnerOf?.first && (
        <Notice>
          <p>{t('partner.who', { name: nameOf(partnerOf.first) })}</p>
          <Button onClick={partnerOf.onCancel}>{common('cancel')}</Button>
        </Notice>
      )}
      {lost && mode === 'form' && <Notice>{t('signIn.lost')}</Notice>}
      {ways.map(({ player, go }) => (
        <Button key={player.id} look="primary" big once onClick={go}>
          <Animal animal={player.animal} />
          {t('signIn.carryOn', { name: nameOf(player) })}
        </Button>
      ))}
      {mode === 'closed' && <Notice>{t('signIn.shut', { known: ways.length })}</Notice>}
      {mode === 'form' && room.locked && <Notice>{t('signIn.locked')}</Notice>}
      <p class={css.refusal} role="alert">
        {refusal && wordRefusal(refusal)}
      </p>
      {(mode === 'login-card' || mode === 'closed') && <PersonalCodeForm onRead={(typed) => goOn({ card: typed })} />}
      {mode === 'list' && (
        <>
          <h2>{t('signIn.tap')}</h2>
          <NameTiles people={room.list.filter(isOther)} onPick={pick} />
        </>
      )}
      {mode === 'form' ? (
        <JoinForm room={room} channel={channel} secondary={ways.length > 0} onJoin={goOn} onClaim={claim} />
      ) : (
        mode !== 'closed' && (
          <Button look="quiet" onClick={() => setIsNew(true)}>
            {t(mode === 'login-card' ? 'signIn.noLoginCard' : 'signIn.notListed')}
          </Button>
        )
      )}
      {isNew && mode === 'form' && <Button onClick={() => setIsNew(false)}>{t('signIn.back')}</Button>}
      {mode === 'form' && others.length > 0 && <FindMyName people={others} onClaim={claim} />}
      {asking && (
        <Dialog title={t(`signIn.${asking.about}`, { name: asking.name })} onClose={() => setAsking(undefined)}>
          <Question name={asking.about}>
            {asking.about === 'elsewhere' ? (
              <Stack>
                <Button look="primary" onClick={() => goOn(asking.who)}>
                  {t('signIn.elsewhere.yes', { name: asking.name })}
                </Button>
                <Button onClick={() => setAsking(undefined)}>{t('signIn.elsewhere.no')}</Button>
              </Stack>
            ) : (
              <Stack>
                <Button onClick={() => signIn(asking.who)}>{t('signIn.mistake.no', { name: asking.name })}</Button>
                <Button onClick={() => signIn(asking.who, former?.token)}>{t('signIn.mistake.yes')}</Button>
              </Stack>
            )}
          </Question>
        </Dialog>
      )}
    </Page>
  );
}

/** What the code shows, or why it shows nothing. It is looked at again now and then, since a teacher may open or unlock the class. */
function usePreview(channel: Channel, code: string, tries: number): Preview | string | undefined {
  const [room, setRoom] = useState<Preview | string>();

  useEffect(() => {
    let looking = true;
    let found = false;
    let next: ReturnType<typeof setTimeout> | undefined;
    async function look() {
      const reply = await channel.ask('peek', { code, devices: deviceKeys(code) });
      if (!looking) return;
      if (!reply.ok && reply.reason === 'not-found') forgetRoom(code);
      // A passing fault must not take the form away from a child who is filling it in.
      if (reply.ok || !found || reply.reason === 'not-found') setRoom(reply.ok ? reply.preview : reply.reason);
      found = reply.ok || (found && reply.reason !== 'not-found');
      // A wrong code is not tried again unasked: each try counts against the whole school.
      if (found) next = setTimeout(look, LOOK_AGAIN_MS);
    }
    setRoom(undefined);
    look();
    return () => {
      looking = false;
      clearTimeout(next);
    };
  }, [tries]);

  return room;
}
