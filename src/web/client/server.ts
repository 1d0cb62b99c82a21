import { signal } from '@preact/signals';

/** Whether the page came from a One Hundred! server that can be reached. `undefined` until that is known. */
export const hasServer = signal<boolean | undefined>(undefined);

/** Where other devices can open the game, if the server knows. */
export const sharedAddress = signal<string | undefined>(undefined);

/** A static host's answer is final, but a server that was restarting, or a network that was down, may come back. */
let answered = false;

async function look(): Promise<void> {
  if (answered) return;
  try {
    if (location.protocol === 'file:') throw new Error('A file has no server');
    const response = await fetch('api/server');
    answered = response.status < 500;
    // Some static hosts answer every address with the home page.
    const about = response.ok ? await response.json() : {};
    hasServer.value = 'protocol' in about;
    sharedAddress.value = typeof about.address === 'string' ? about.address : undefined;
  } catch {
    hasServer.value = false;
  }
}

look();
for (const chance of ['online', 'hashchange', 'focus']) addEventListener(chance, look);
