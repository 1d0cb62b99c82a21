import { computed, signal } from '@preact/signals';
import { type About, NetworkSchema } from '../../protocol/about.ts';
import { thisPage } from '../platform/location.ts';
import { stored } from '../platform/storage.ts';

/** Whether the page came from a One Hundred! server that can be reached. `undefined` until that is known. */
export const hasServer = signal<boolean | undefined>(undefined);

/** Whether a server is there, but has no database for online tables and classes. */
export const lacksDatabase = signal(false);

/** The teacher's choice among this computer's networks. */
export const pickedNetwork = stored('network', { schema: NetworkSchema });

const LOOK_AGAIN_MS = 10_000;

let looking: ReturnType<typeof setInterval> | undefined;

/** What the server last said of itself. It is asked again while that is shown, since a laptop may change network. */
export const aboutServer = signal<About | undefined>(undefined, {
  watched() {
    lookAgain();
    looking = setInterval(lookAgain, LOOK_AGAIN_MS);
  },
  unwatched: () => clearInterval(looking),
});

/** Where other devices can open the game, if the server knows. */
export const sharedAddress = computed(() => aboutServer.value && addressIn(aboutServer.value));

/** A link for other devices, which cannot reach the `localhost` that the teacher's own page may have come from. */
export const reachable = (path: string): string => (sharedAddress.value ?? thisPage()) + path;

/** The picked network's address, even if it has changed since, or else the server's own choice. */
function addressIn({ address, networks = [] }: About): string | undefined {
  const picked = pickedNetwork.current.value;
  const network =
    networks.find((other) => other.address === picked?.address) ??
    networks.find((other) => other.adapter === picked?.adapter);
  return network?.address ?? address ?? undefined;
}

/** A static host's answer is final, but a server that was restarting, or a network that was down, may come back. */
let answered = false;

async function look(): Promise<void> {
  try {
    if (location.protocol === 'file:') throw new Error('A file has no server');
    const response = await fetch('api/server');
    answered = response.status < 500;
    // Some static hosts answer every address with the home page.
    const about = await response.json();
    lacksDatabase.value = about.noDatabase === true;
    if (response.ok && 'protocol' in about) aboutServer.value = about;
  } catch {
    // The last answer stands.
  }
  hasServer.value = aboutServer.peek() !== undefined;
}

function lookAgain(): void {
  if (!answered || hasServer.peek()) look();
}

const firstLook = look();
for (const chance of ['online', 'hashchange', 'focus']) addEventListener(chance, () => answered || look());

/** Where the teacher's own pages are, if this is the server's computer and the page has its address on the network. */
export async function teachersAddress(): Promise<string | undefined> {
  // A laptop has no certificate, and an offline copy must not wait for a network that hangs.
  if (location.protocol === 'http:') await firstLook;
  const own = aboutServer.peek()?.ownAddress;
  return own && new URL(own).origin !== location.origin ? own : undefined;
}
