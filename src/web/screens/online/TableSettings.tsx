import type { PlayerView } from '../../../protocol/views.ts';
import { gameOf } from '../../../rules/games.ts';
import { AboutGame, GamePicker } from '../../board/settings/GamePicker.tsx';
import { SettingsFields } from '../../board/settings/SettingsFields.tsx';
import { t as words } from '../../board/settings/words.ts';
import { useSharedSettings } from '../../client/use-shared-settings.ts';
import { gameName } from '../../messages/common.ts';
import { Stack } from '../../ui/Layout.tsx';
import { Soft } from '../../ui/Text.tsx';
import type { Act } from './use-act.ts';

const READ_OUT = ['rounds', 'arithmetic', 'computers', 'dealerOver', 'ties'] as const;

/** The host changes them, and the others can read them. */
export function TableSettings({ title, view, act }: { title: string; view: PlayerView; act: Act }) {
  const [settings, change] = useSharedSettings(view.settings, (next) => act({ type: 'settings', settings: next }));

  const isHost = view.host === view.me.id;
  return (
    <>
      {isHost ? (
        <GamePicker game={gameOf(settings)} onChange={(game) => change({ ...settings, game })} />
      ) : (
        <div>
          <b>{words('game.chosen', { game: gameName(gameOf(settings)) })}</b>
          <AboutGame game={gameOf(settings)} />
        </div>
      )}
      <details>
        <summary>{title}</summary>
        {isHost ? (
          <SettingsFields settings={settings} onChange={change} />
        ) : (
          <Stack as="ul" gap={2}>
            {READ_OUT.map((name) => (
              <li key={name}>
                <Soft>{words(name)}</Soft>
                <b>{words(`${name}.${settings[name]}` as Parameters<typeof words>[0])}</b>
              </li>
            ))}
          </Stack>
        )}
      </details>
    </>
  );
}
