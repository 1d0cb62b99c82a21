import { useEffect, useRef, useState } from 'preact/hooks';
import { newToken, readCard, writeCode } from '../../../protocol/codes.ts';
import type { Message } from '../../../protocol/messages.ts';
import type { Reply } from '../../../protocol/refusals.ts';
import type { Door, Person } from '../../../protocol/views.ts';
import type { Player } from '../../../table/players.ts';
import { LinkNotice } from '../../board/LinkNotice.tsx';
import { Animal } from '../../board/pieces/Animal.tsx';
import type { Channel } from '../../client/socket/channel.ts';
import { type Sitting, tickets, tokenInUse } from '../../client/tickets.ts';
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
import { CardForm, CodeForm } from './CodeForm.tsx';
import { FindMyName, NameTiles } from './FindMyName.tsx';
import { JoinForm } from './JoinForm.tsx';
import css from './online.module.css';
import type { Membership } from './use-membership.ts';
import { WaysBack } from './WaysBack.tsx';

const LOOK_AGAIN_MS = 5000;

interface Props {
  code: string;
  place: Membership;
  /** From a login card's QR code. */
  card?: string | undefined;
  /** Whether the place that this tab had has gone. */
  lost?: boolean;
  former?: Sitting | undefined;
  /** When a second pupil is coming in on the same device. */
  sharing?: { sharer: Player | undefined; onCancel(): void };
  /** Told of a token before it is sent, so that a reload before the reply still finds the place, and of its refusal. */
  onTry(token: string | undefined): void;
  onIn(token: string): void;
}

type Identity = Pick<Message<'sign-in'>, 'pupil' | 'card' | 'instead'>;

/** Where a child says who they are: by the class list, by a card, as someone this device knows, or as someone new. */
export function Doorway({ code, place: { channel, state }, card, lost, former, sharing, onTry, onIn }: Props) {
  const [tries, setTries] = useState(0);
  const door = useDoor(channel, code, tries);
  const [refusal, setRefusal] = useState<string>();
  const [isNew, setIsNew] = useState(false);
  const [asking, setAsking] = useState<{ about: 'elsewhere' | 'mistake'; name: string; who: Identity }>();
  // One token however often they tap, so that a double tap is one child.
  const token = useRef(newToken()).current;

  async function knock(ask: () => Promise<Reply>) {
    setRefusal(undefined);
    setAsking(undefined);
    onTry(token);
    const reply = await ask();
    if (reply.ok) return onIn(token);
    onTry(undefined);
    setRefusal(reply.reason);
  }

  const signIn = (who: Identity) => knock(() => channel.ask('sign-in', { code, token, ...who }));

  /** Only the child knows whether the device has been passed on, or was theirs under the wrong name. */
  function goOn(who: Identity) {
    const before = former?.played && former.pupil;
    if (before && before.id !== who.pupil) setAsking({ about: 'mistake', name: nameOf(before), who });
    else signIn(who);
  }

  function pick({ player, away }: Person) {
    const who = { pupil: player.id };
    if (away || player.id === former?.pupil?.id) goOn(who);
    else setAsking({ about: 'elsewhere', name: nameOf(player), who });
  }

  useEffect(() => {
    if (!card) return;
    go(routes.join(code), { replace: true });
    signIn({ card: readCard(card) ?? '' });
  }, [card]);

  function tryAgain() {
    const held = !sharing && tokenInUse(code);
    if (held) onIn(held);
    else setTries(tries + 1);
  }

  if (typeof door !== 'object') {
    const why = lost && door === 'not-found' ? t('door.closed') : wordRefusal(door ?? '');
    return (
      <Page title={t('code.title')} width="narrow">
        <LinkNotice {...state} />
        {door ? (
          <>
            <CodeForm wrong={{ typed: writeCode(code), why }} takesFocus onGo={tryAgain} />
            <WaysBack onGo={tryAgain} />
          </>
        ) : (
          <Loading>{t('door.looking')}</Loading>
        )}
      </Page>
    );
  }

  const isOther = ({ player }: { player: Player }) => player.id !== sharing?.sharer?.id;
  const isUnlisted = ({ player }: { player: Player }) => door.list.every((listed) => listed.player.id !== player.id);
  const known = tickets().filter((ticket) => ticket.code === code && ticket.className === undefined && !door.cards);
  const ways = known.filter(isOther).filter(isUnlisted);
  const others = door.people.filter(isOther).filter(isUnlisted);
  const mode = isNew ? 'form' : door.cards ? 'card' : door.list.length > 0 ? 'list' : 'form';
  const title = door.name || t('door.title', { kind: door.kind, code: writeCode(code) });

  return (
    <Page key={mode} title={title} width={mode === 'list' ? 'wide' : 'narrow'}>
      <LinkNotice {...state} />
      {sharing?.sharer && (
        <Notice>
          <p>{t('share.who', { name: nameOf(sharing.sharer) })}</p>
          <Button onClick={sharing.onCancel}>{common('cancel')}</Button>
        </Notice>
      )}
      {lost && mode === 'form' && <Notice>{t('door.lost')}</Notice>}
      {ways.map((ticket) => (
        <Button key={ticket.token} look="primary" big onClick={() => onIn(ticket.token)}>
          <Animal animal={ticket.player.animal} />
          {t('door.carryOn', { name: nameOf(ticket.player) })}
        </Button>
      ))}
      {mode === 'form' && door.locked && <Notice>{t('door.locked')}</Notice>}
      <p class={css.refusal} role="alert">
        {refusal && wordRefusal(refusal)}
      </p>
      {mode === 'card' && <CardForm onCard={(typed) => signIn({ card: typed })} />}
      {mode === 'list' && (
        <>
          <h2>{t('door.tap')}</h2>
          <NameTiles people={door.list.filter(isOther)} onPick={pick} />
        </>
      )}
      {mode === 'form' ? (
        <JoinForm
          door={door}
          channel={channel}
          secondary={ways.length > 0}
          onJoin={(who) => knock(() => channel.ask('join', { code, token, ...who, isNew: true }))}
          onClaim={({ id }) => goOn({ pupil: id })}
        />
      ) : (
        <Button look="quiet" onClick={() => setIsNew(true)}>
          {t(mode === 'card' ? 'door.noCard' : 'door.notListed')}
        </Button>
      )}
      {isNew && <Button onClick={() => setIsNew(false)}>{t('door.back')}</Button>}
      {mode === 'form' && others.length > 0 && <FindMyName people={others} onClaim={({ id }) => goOn({ pupil: id })} />}
      {asking && (
        <Dialog title={t(`door.${asking.about}`, { name: asking.name })} onClose={() => setAsking(undefined)}>
          <Question name={asking.about}>
            {asking.about === 'elsewhere' ? (
              <Stack>
                <Button look="primary" onClick={() => goOn(asking.who)}>
                  {t('door.elsewhere.yes', { name: asking.name })}
                </Button>
                <Button onClick={() => setAsking(undefined)}>{t('door.elsewhere.no')}</Button>
              </Stack>
            ) : (
              <Stack>
                <Button onClick={() => signIn(asking.who)}>{t('door.mistake.no', { name: asking.name })}</Button>
                <Button onClick={() => signIn({ ...asking.who, instead: former?.token })}>
                  {t('door.mistake.yes')}
                </Button>
              </Stack>
            )}
          </Question>
        </Dialog>
      )}
    </Page>
  );
}

/** The door, or why there is none. It is looked at again now and then, since a teacher may unlock it. */
function useDoor(channel: Channel, code: string, tries: number): Door | string | undefined {
  const [door, setDoor] = useState<Door | string>();

  useEffect(() => {
    let looking = true;
    let found = false;
    let next: ReturnType<typeof setTimeout> | undefined;
    async function look() {
      const reply = await channel.ask('peek', { code });
      if (!looking) return;
      // A passing fault must not take the form away from a child who is filling it in.
      if (reply.ok || !found || reply.reason === 'not-found') setDoor(reply.ok ? reply.door : reply.reason);
      found = reply.ok || (found && reply.reason !== 'not-found');
      // A wrong code is not tried again unasked: each try counts against the whole school.
      if (found) next = setTimeout(look, LOOK_AGAIN_MS);
    }
    setDoor(undefined);
    look();
    return () => {
      looking = false;
      clearTimeout(next);
    };
  }, [tries]);

  return door;
}
