import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isWaiting, pupilStep } from '../../../classroom/whole-class/pupil.ts';
import { replay } from '../../../table/apply.ts';
import { awaitedChairs, stepOf } from '../../../table/step.ts';
import { LinkNotice } from '../../board/LinkNotice.tsx';
import { Animal } from '../../board/pieces/Animal.tsx';
import { holdPartner, holdToken, signInTo, tokenInUse } from '../../client/tickets.ts';
import { nameOf } from '../../messages/common.ts';
import { t } from '../../messages/online.ts';
import { clearAnnouncements } from '../../ui/announce.ts';
import { Button } from '../../ui/Button.tsx';
import { Row } from '../../ui/Layout.tsx';
import { Page } from '../../ui/Page.tsx';
import { Loading, Tag, Verbatim } from '../../ui/Text.tsx';
import css from './online.module.css';
import { Room } from './Room.tsx';
import { SignInPage } from './SignInPage.tsx';
import { type Membership, useMembership } from './use-membership.ts';

interface Props {
  code: string;
  personalCode: string | undefined;
  /** Whether the last entry ended because its token no longer opens anything. */
  lost: boolean;
  onSignOut(how?: { lost?: boolean; toPartner?: boolean }): void;
}

/** One child's time in a room, and that of a partner who may join them at their device. */
export function InRoom({ onSignOut, ...rest }: Props) {
  const { code } = rest;
  const [token, setToken] = useState(tokenInUse(code));
  const [hasPartner, setHasPartner] = useState(signInTo(code)?.partner !== undefined);
  const place = useMembership(code, token, { onLost: () => onSignOut({ lost: true }) });

  function goIn(chosen: string) {
    holdToken(code, chosen);
    setToken(chosen);
  }

  if (!token) return <SignInPage {...rest} place={place} onTry={(tried) => holdToken(code, tried)} onIn={goIn} />;
  if (hasPartner)
    return <Partners code={code} first={place} onAlone={() => setHasPartner(false)} onSignOut={onSignOut} />;
  return <Entered place={place} onAddPartner={() => setHasPartner(true)} onSignOut={() => onSignOut()} />;
}

function Entered(props: Omit<Parameters<typeof Room>[0], 'snapshot'>) {
  const { state } = props.place;
  if (state.snapshot) return <Room {...props} snapshot={state.snapshot} />;
  return (
    <Page title={t('title')} width="narrow">
      <LinkNotice {...state} />
      <Loading>{t('entering')}</Loading>
    </Page>
  );
}

interface PartnersProps extends Pick<Props, 'code' | 'onSignOut'> {
  first: Membership;
  onAlone(): void;
}

/** Two pupils, each on their own channel. At one table they have one board; anywhere else they take the screen in turn. */
function Partners({ code, first, onAlone, onSignOut }: PartnersProps) {
  const [token, setToken] = useState(signInTo(code)?.partner);
  const [showsSecond, setShowsSecond] = useState(false);
  const second = useMembership(code, token, { beside: first.token, onLost: part });
  const [one, two] = [first, second].map(({ state }) => state.snapshot);

  function part() {
    holdPartner(code, undefined);
    clearAnnouncements();
    onAlone();
  }

  const firstLeaves = () => onSignOut({ toPartner: two?.view.role === 'player' });

  // The second has tapped the first's own name, and so is the same child.
  const isOneChild = one?.view.role === 'outside' && one.view.reason === 'moved' && two?.view.role === 'player';
  useLayoutEffect(() => {
    if (isOneChild) firstLeaves();
  }, [isOneChild]);

  if (!token) {
    const me = one?.view.role === 'player' ? one.view.me : undefined;
    const onTry = (tried?: string) => holdPartner(code, tried);
    const onIn = (chosen: string) => {
      onTry(chosen);
      setToken(chosen);
    };
    return (
      <SignInPage code={code} place={second} partnerOf={{ first: me, onCancel: part }} onTry={onTry} onIn={onIn} />
    );
  }
  if (two?.view.role !== 'player') return <Entered key="second" place={second} onSignOut={part} />;
  if (one?.game && one.game.id === two.game?.id) {
    return <Entered place={first} partner={{ place: second, onLeave: part }} onSignOut={firstLeaves} />;
  }

  function show(wanted: boolean) {
    clearAnnouncements();
    setShowsSecond(wanted);
  }

  const switcher = (
    <Row centred gap={2} aria-label={t('partner.whose')} role="group">
      <Whose place={first} shown={!showsSecond} onClick={() => show(false)} />
      <Whose place={second} shown={showsSecond} onClick={() => show(true)} />
    </Row>
  );
  return showsSecond ? (
    <Entered key="second" place={second} switcher={switcher} onSignOut={part} />
  ) : (
    <Entered key="first" place={first} switcher={switcher} onSignOut={firstLeaves} />
  );
}

function Whose({ place, shown, onClick }: { place: Membership; shown: boolean; onClick(): void }) {
  const { view, game } = place.state.snapshot ?? {};
  const table = useMemo(() => game && replay(game.log), [game?.log]);
  if (view?.role !== 'player') return null;
  const isAwaited = view.wholeClass
    ? !isWaiting(pupilStep(view.wholeClass))
    : table && awaitedChairs(stepOf(table)).some((chair) => table.players[chair].id === view.me.id);
  return (
    <Button class={css.whose} aria-pressed={shown} onClick={onClick}>
      <Animal animal={view.me.animal} />
      <Verbatim>{nameOf(view.me)}</Verbatim>
      {isAwaited && !shown && <Tag gold>{t('partner.turn')}</Tag>}
    </Button>
  );
}
