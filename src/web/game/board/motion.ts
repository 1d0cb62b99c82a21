import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

const EASING = 'cubic-bezier(.2, .8, .3, 1)';

function isStill(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** Flies a pair's cards in from the deck. `place` is how many cards are dealt before its first. */
export function flyFromDeck(pair: HTMLElement, place: number): void {
  const deck = pair.closest('.board')?.querySelector('.deck .card-back')?.getBoundingClientRect();
  if (!deck || isStill()) return;
  const cards = [...pair.querySelectorAll('[data-card]')].map((card) => [card, card.getBoundingClientRect()] as const);
  for (const [index, [card, at]] of cards.entries()) {
    const onDeck = `translate(${deck.x - at.x}px, ${deck.y - at.y}px) rotate(-25deg) scale(0.5)`;
    card.animate([{ transform: onDeck, opacity: 0 }, { opacity: 1, offset: 0.1 }, { transform: 'none' }], {
      duration: 480,
      delay: (place + index) * 110,
      easing: EASING,
      fill: 'backwards',
    });
  }
}

/** Slides a hand from its old row when the seats change. */
export function useSlide(hand: RefObject<HTMLElement | null>, row: number): void {
  const last = useRef(row);
  useLayoutEffect(() => {
    const rows = last.current - row;
    last.current = row;
    if (rows === 0 || isStill()) return;
    hand.current?.animate([{ translate: `0 ${rows * 106}%` }, { translate: '0 0' }], { duration: 650, easing: EASING });
  }, [row]);
}
