import { computed, signal } from '@preact/signals';
import { type About, NetworkSchema } from '../../protocol/about.ts';
import { stored } from '../platform/storage.ts';

/** Whether the page came from a One Hundred! server that can be reached. `undefined` until that is known. */
export const hasServer = signal<boolean | undefined>(undefined);

/** Whether a server is there, but has no database for online tables and classes. */
export const lacksDatabase = signal(false);

/** The teacher's choice among this computer's networks. */
export const pickedNetwork = stored('network', { schema: NetworkSchema });

/** What the server said of itself when it was first reached. */
export const aboutServer = signal<About | undefined>(undefined);

/** Where other devices can open the game, if the server knows. */
export const sharedAddress = computed(() => aboutServer.value && addressIn(aboutServer.value));

/** The picked network's address, even if it has changed since, or else the server's own choice. */
export function addressIn({ address, networks = [] }: About): string | undefined {
  const picked = pickedNetwork.current.value;
  const network =
    networks.find((other) => other.address === picked?.address) ??
    networks.find((other) => other.adapter === picked?.adapter);
  return network?.address ?? address ?? undefined;
}

/** A static host's answer is final, but a server that was restarting, or a network that was down, may come back. */
let answered = false;

async function look(): Promise<void> {
  if (answered) return;
  try {
    if (location.protocol === 'file:') throw new Error('A file has no server');
    const response = await fetch('api/server');
    answered = response.status < 500;
    // Some static hosts answer every address with the home page.
    const about = await response.json();
    hasServer.value = response.ok && 'protocol' in about;
    lacksDatabase.value = about.noDatabase === true;
    aboutServer.value = hasServer.value ? about : undefined;
  } catch {
    hasServer.value = false;
  }
}

const firstLook = look();
for (const chance of ['online', 'hashchange', 'focus']) addEventListener(chance, look);

/** Where the teacher's own pages are, if this is the server's computer and the page has its address on the network. */
export async function teachersAddress(): Promise<string | undefined> {
  // A laptop has no certificate, and an offline copy must not wait for a network that hangs.
  if (location.protocol === 'http:') await firstLook;
  const own = aboutServer.peek()?.ownAddress;
  return own && new URL(own).origin !== location.origin ? own : undefined;
}
