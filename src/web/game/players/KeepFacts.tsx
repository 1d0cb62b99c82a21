import { useEffect, useState } from 'preact/hooks';
import { type Attempt, firstAttempts, isRightFirstTime } from '../../../arithmetic/attempt.ts';
import type { Player } from '../../../table/players.ts';
import { changeRegister, register } from '../../client/facts/kept.ts';
import { seenAt, whoIsAt } from '../../client/facts/presence.ts';
import { claim, unclaimed } from '../../client/facts/register.ts';
import { common, nameOf } from '../../messages/common.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Question } from '../../ui/Question.tsx';
import { Animal } from '../pieces/Animal.tsx';
import { WhoIsIt } from './WhoIsIt.tsx';
import { t } from './words.ts';

interface Props {
  /** Needed only to tell several players' attempts apart, and to suggest a name. */
  players?: readonly Player[];
  attempts: readonly Attempt[];
}

interface Share {
  player: Player | undefined;
  /** The id of their first attempt, which names this player in this game and no other. */
  place: string;
  attempts: Attempt[];
}

/** Credits a game's attempts to whoever says they played it. Their later rounds follow without asking. */
export default function KeepFacts({ players = [], attempts }: Props) {
  const [open, setOpen] = useState(false);
  const [skipped, setSkipped] = useState<string[]>([]);
  const shares = [...new Set(attempts.map(({ player }) => player))].map((id): Share => {
    const theirs = attempts.filter(({ player }) => player === id);
    return { player: players.find((player) => player.id === id), place: theirs[0]?.id ?? id, attempts: theirs };
  });
  const waiting = shares.filter((share) => unclaimed(register(), share.attempts).length > 0);
  const asked = waiting.find(({ place }) => !skipped.includes(place));

  useEffect(() => {
    for (const share of waiting) {
      const child = whoIsAt(share.place);
      if (child) keep(share, child.id);
    }
  }, [attempts.length]);

  function close() {
    setOpen(false);
    setSkipped([]);
  }

  function skip(share: Share) {
    if (shares.length === 1) close();
    else setSkipped([...skipped, share.place]);
  }

  const allKept = waiting.every(({ place }) => whoIsAt(place));
  const only = shares.length === 1 && shares[0] && whoIsAt(shares[0].place);
  return (
    <>
      <Button onClick={() => setOpen(true)}>
        {only ? t('keep.for', { name: nameOf(only) }) : t(allKept ? 'keep.done' : 'keep')}
      </Button>
      {open && (
        <Dialog title={t('keep')} onClose={close}>
          {asked ? (
            <WhoIsIt
              key={asked.place}
              question={
                asked.player && shares.length > 1 ? t('whoPlayedAs', { name: nameOf(asked.player) }) : t('whoPlayed')
              }
              suggested={asked.player}
              onPick={(child) => keep(asked, child)}
            >
              <Button class="quiet" onClick={() => skip(asked)}>
                {t('keep.skip')}
              </Button>
            </WhoIsIt>
          ) : (
            <Question name="kept" class="stack">
              <div class="stack" tabIndex={-1} data-focus>
                {shares.map((share) => (
                  <Receipt key={share.place} share={share} kept={!waiting.includes(share)} />
                ))}
              </div>
              <p class="soft">{t('keep.where')}</p>
              <Button class="primary" onClick={close}>
                {common('ok')}
              </Button>
            </Question>
          )}
        </Dialog>
      )}
    </>
  );
}

function keep({ place, attempts }: Share, child: string): void {
  changeRegister((before) => claim(before, child, attempts));
  seenAt(place, child);
}

function Receipt({ share, kept }: { share: Share; kept: boolean }) {
  const child = whoIsAt(share.place);
  const who = child ?? share.player;
  const firsts = firstAttempts(share.attempts);
  const counts = { right: firsts.filter(isRightFirstTime).length, tried: firsts.length };
  return (
    <div class="panel facts-kept">
      {who && <Animal animal={who.animal} />}
      <p>
        <strong>{child ? t('keep.for', { name: nameOf(child) }) : t(kept ? 'keep.already' : 'keep.not')}</strong>
        <br />
        {t('tally', counts)}
      </p>
      {child && (
        <Button class="quiet" onClick={() => seenAt(share.place, undefined)}>
          {t('keep.askAgain')}
        </Button>
      )}
    </div>
  );
}
