import { useState } from 'preact/hooks';
import { ClassHandSchema, newHand, playHand, type TeacherMove } from '../../../classroom/whole-class/hand.ts';
import { chanceFrom } from '../../../table/chance.ts';
import { Stage } from '../../board/whole-class/Stage.tsx';
import { t } from '../../board/whole-class/words.ts';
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

// It lasts as long as the tab, so that tomorrow's class does not find today's hand half played.
const saved = stored('whole-class', { schema: ClassHandSchema });

/** The whole-class game with a projector and paper. */
export default function WholeClass() {
  const [menu, setMenu] = useState(false);
  const hand = saved.current.value ?? newHand();
  const settings = chosenSettings.value;
  const { rules } = hand.phase === 'ready' ? newHand(settings) : hand;

  function onMove(move: TeacherMove) {
    const now = saved.read() ?? hand;
    const next = playHand(move.type === 'deal' ? { ...now, rules } : now, move, chanceFrom(secureRandom));
    if (next) saved.write(next);
  }

  function changeRules(changes: Partial<typeof rules>) {
    chooseSettings({ ...settings, ...rules, ...changes });
    saved.write({ ...hand, rules: { ...rules, ...changes } });
  }

  function startAgain() {
    saved.write(undefined);
    setMenu(false);
  }

  return (
    <>
      <Stage hand={hand} onMove={onMove}>
        <Button onClick={() => setMenu(true)}>{t('menu')}</Button>
      </Stage>
      {menu && (
        <Dialog title={t('title')} wide onClose={() => setMenu(false)}>
          <ol>
            {(['same', 'sit', 'dealer'] as const).map((rule) => (
              <li key={rule}>{t(`how.${rule}`)}</li>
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
