import { useInvitation } from '../online/use-invitation.ts';
import { linkTo } from '../shell/route.ts';

/** Makes links for other devices, which cannot reach the `localhost` that the teacher's own page may have come from. */
export function useReachable(code: string): (path: string) => string {
  const [page] = useInvitation(code)?.link.split('#') ?? [];
  return (path) => (page ? `${page}#${path}` : linkTo(path));
}
