import { useLayoutEffect } from 'preact/hooks';

export function useTitle(title?: string): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · One Hundred!` : 'One Hundred!';
  }, [title]);
}
