import { type Island, starsAt } from '../../../coach/voyage.ts';
import { seaPlanks } from '../../../learning/open-sea.ts';
import type { View } from '../../../table/view.ts';
import { Speech } from '../../board/coach/Speech.tsx';
import { Animal } from '../../board/pieces/Animal.tsx';
import { gameInWords, t } from '../../board/voyage/island-words.ts';
import { ownerOf } from '../../client/players.ts';
import { isAfloat, islandOf, planksIn } from '../../client/voyage.ts';
import { nameOf } from '../../messages/common.ts';
import { asRead } from '../../messages/numbers.ts';
import { childsSource } from './award.ts';
import css from './ending.module.css';
import { Guide } from './Guide.tsx';
import { isLesson } from './lesson.ts';

/** The animal says what its game is, teaches the lesson, and has the last word. */
export default function Host({ view }: { view: View }) {
  const { state, step, game } = view;
  const { animal, computer = 'beginner' } = state.players[1];
  const says = (words: string) => (
    <div class={css.says}>
      <Speech speaker={<Animal animal={animal} />}>{words}</Speech>
    </div>
  );
  const island = islandOf(state);
  if (step.type === 'game-over') return says(island ? afterMatch(view, island) : afterRoundAtSea(view));
  if (isLesson(state)) return <Guide view={view} />;
  return state.round || view.roundNumber > 1 ? null : says(`${t(`hello.${computer}`)} ${gameInWords(game)}`);
}

function afterMatch({ state, game }: View, island: Island): string {
  const [own, rivals] = planksIn(state);
  const animal = nameOf(island);
  if (own <= rivals) return t('lost', { animal, gap: asRead(game, rivals - own) });
  const { stars = [] } = ownerOf(childsSource(state)) ?? {};
  return t(starsAt(stars, island) < 3 ? 'beat' : 'beat.expert', { animal });
}

function afterRoundAtSea({ state, game }: View): string {
  const [own, rivals] = planksIn(state);
  const planks = seaPlanks(game, own);
  const fate = own >= rivals ? 'safe' : isAfloat(state) ? 'lost' : 'sunk';
  const isScaled = own > 0 && planks !== asRead(game, own);
  const scaled = isScaled ? t('sea.scaled', { own: asRead(game, own), planks }) : '';
  return `${t(`sea.${fate}`, { animal: nameOf({ animal: state.players[1].animal }) })} ${scaled}`;
}
