import type { ComponentChildren } from 'preact';
import type { Command } from '../../../table/commands.ts';
import type { Player } from '../../../table/players.ts';
import type { View } from '../../../table/view.ts';

/** What each of the panel's questions is given. */
export interface QuestionProps {
  view: View;
  /** The person on this device who is being asked. Nobody is while others play or the screen is catching up. */
  asked: Player | undefined;
  /** Sends a command as `asked`, and resolves to whether the table took it. */
  send(command: Command): Promise<boolean>;
  /** Drawn under the heading. */
  aside: ComponentChildren;
}
