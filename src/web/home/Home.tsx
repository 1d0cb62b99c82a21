import { Page } from '../parts/Page.tsx';

export function Home({ notice }: { notice?: string; route?: unknown }) {
  return <Page title="One Hundred!">{notice}</Page>;
}
