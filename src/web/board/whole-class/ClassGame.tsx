import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { ClassHandSchema, newHand, playHand, type TeacherMove } from '../../../classroom/whole-class/hand.ts';
import { type Game, gameOf } from '../../../rules/games.ts';
import { chanceFrom } from '../../../table/chance.ts';
import { chooseSettings, chosenSettings } from '../../client/settings.ts';
import { common } from '../../messages/common.ts';
import { secureRandom } from '../../platform/random.ts';
import { stored } from '../../platform/storage.ts';
import { routes } from '../../routes.ts';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Switch } from '../../ui/Choices.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { LanguageSwitch } from '../../ui/LanguageSwitch.tsx';
import { Row } from '../../ui/Layout.tsx';
import { Soft } from '../../ui/Text.tsx';
import { Stage } from './Stage.tsx';
import { say, t } from './words.ts';

const SavedSchema = v.object({
  hand: ClassHandSchema,
  name: v.optional(v.string()),
});
type Saved = v.InferOutput<typeof SavedSchema>;

// It lasts as long as the tab, so that tomorrow's class does not find today's hand half played.
const saved = stored('whole-class', { schema: SavedSchema, migrations: { 1: (hand) => ({ hand }) } });

interface Props {
  game: Game;
  /** The tab keeps one hand through a reload, and shows it only under the same name and game. */
  name?: string;
  /** Beside Deal, between hands. */
  between?: ComponentChildren;
  /** For the top bar. */
  children?: ComponentChildren;
}

/** The whole-class game with a projector and paper. It fills the screen. */
export function ClassGame({ game, name, between, children }: Props) {
  const [menu, setMenu] = useState(false);
  const playing = (kept: Saved | undefined): Saved =>
    kept && kept.name === name && gameOf(kept.hand) === game ? kept : { name, hand: newHand({}, game.id) };
  const { hand } = playing(saved.current.value);
  const settings = chosenSettings.value;
  const { rules } = hand.phase === 'ready' ? newHand(settings) : hand;

  function onMove(move: TeacherMove) {
    const now = playing(saved.read()).hand;
    const next = playHand(move.type === 'deal' ? { ...now, rules } : now, move, chanceFrom(secureRandom));
    if (next) saved.write({ name, hand: next });
  }

  function changeRules(changes: Partial<typeof rules>) {
    chooseSettings({ ...settings, ...rules, ...changes });
    saved.write({ ...playing(saved.read()), hand: { ...hand, rules: { ...rules, ...changes } } });
  }

  function startAgain() {
    saved.write(undefined);
    setMenu(false);
  }

  return (
    <>
      <Stage hand={hand} onMove={onMove} between={between}>
        {children}
        <Button onClick={() => setMenu(true)}>{t('menu')}</Button>
      </Stage>
      {menu && (
        <Dialog title={t('title')} wide onClose={() => setMenu(false)}>
          <ol>
            {(['same', 'sit', 'dealer'] as const).map((rule) => (
              <li key={rule}>{say(game, `how.${rule}`)}</li>
            ))}
          </ol>
          <Soft>{t('how.ours')}</Soft>
          <Soft>{t('how.clicker')}</Soft>
          <Switch
            label={t('rule.ties')}
            on={rules.ties === 'dealer'}
            onChange={(on) => changeRules({ ties: on ? 'dealer' : 'shared' })}
          />
          <Switch
            label={t('rule.dealerOver')}
            on={rules.dealerOver === 'both-win'}
            onChange={(on) => changeRules({ dealerOver: on ? 'both-win' : 'survivors-win' })}
          />
          <Row fill>
            <LanguageSwitch />
            {document.fullscreenEnabled && <Button onClick={() => toggleFullScreen(setMenu)}>{t('fullScreen')}</Button>}
            <Button onClick={startAgain}>{t('newHand')}</Button>
            <LinkButton href={routes.print()}>{t('sheets')}</LinkButton>
            <LinkButton href={routes.home()}>{common('home')}</LinkButton>
          </Row>
        </Dialog>
      )}
    </>
  );
}

function toggleFullScreen(setMenu: (open: boolean) => void): void {
  setMenu(false);
  // A school's policy may refuse, and the game is as playable without.
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(
    () => {},
  );
}
