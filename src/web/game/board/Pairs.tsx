import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { writeEquation, writeExpression, writeSum } from '../../../arithmetic/sum.ts';
import type { HandView, PairView, View } from '../../../table/view.ts';
import { PlayingCard } from '../pieces/PlayingCard.tsx';
import { Maths } from '../sums/Maths.tsx';
import { flyFromDeck } from './motion.ts';

/** A hand's cards. When they outgrow the row, the earliest pairs fold into their sums. */
export function Pairs({ hand: { pairs, total }, view, row }: { hand: HandView; view: View; row: number }) {
  const [box, room] = useRoom();
  const finished = view.outcome !== undefined && total !== null;
  const readings = pairs.flatMap(({ reading }) => reading ?? []);
  const open = pairs.length <= room ? pairs.length : finished ? 0 : Math.max(1, room - 2);
  const folded = readings.slice(0, pairs.length - open);

  return (
    <div class="pairs" ref={box}>
      <div class="pairs-row">
        {!finished && folded.length > 0 && (
          <p class="folded">
            <Maths text={folded.map((reading) => `(${writeSum(reading)})`).join(' + ')} />
          </p>
        )}
        {pairs.slice(folded.length).map((pair) => (
          <OpenPair
            key={pair.cards[0]}
            pair={pair}
            added={pair !== pairs[0]}
            place={pair === pairs[0] ? row * 2 : 0}
            captioned={!finished}
            suitless={view.settings.realCards}
          />
        ))}
      </div>
      {finished && (
        <p class="expression">
          <Maths text={`${writeExpression(readings)} = ${total}`} />
        </p>
      )}
    </div>
  );
}

interface OpenPairProps {
  pair: PairView;
  added: boolean;
  place: number;
  captioned: boolean;
  suitless: boolean | undefined;
}

function OpenPair({ pair: { cards, reading, solved, live }, added, place, captioned, suitless }: OpenPairProps) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (element.current && !solved) flyFromDeck(element.current, place);
  }, []);

  return (
    <>
      {added && <span class="plus">+</span>}
      <div ref={element} class={live ? 'pair live' : 'pair'}>
        <PlayingCard small card={cards[0]} suitless={suitless} />
        <PlayingCard small card={cards[1]} suitless={suitless} />
        {captioned && <p>{reading && (solved ? writeEquation(reading) : `${writeSum(reading)} = ?`)}</p>}
      </div>
    </>
  );
}

/** How many pairs fit side by side. */
function useRoom() {
  const box = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(1);
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      if (!entry?.contentRect.width) return;
      // The style sheet gives the box a font size of one card's width, which resolves its clamp() to pixels.
      const card = Number.parseFloat(getComputedStyle(entry.target).fontSize);
      setRoom(Math.max(1, Math.floor((entry.contentRect.width + card * 0.45) / (card * 2.55))));
    });
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return [box, room] as const;
}
