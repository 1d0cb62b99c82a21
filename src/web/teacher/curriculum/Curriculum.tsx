import { clsx } from 'clsx/lite';
import { catalogue } from '../../messages/catalogue.ts';
import english from '../../messages/en/curriculum.json';
import css from './Curriculum.module.css';

const t = catalogue('curriculum', english);

/** What is practised, and its Common Core standard. The catalogue names the matching part of England's curriculum. */
const STANDARDS = [
  ['multiply', '3.OA.C.7'],
  ['add', '3.NBT.A.2'],
  ['two-digit', '4.NBT.B.5'],
  ['tenths', '5.NBT.B.7'],
  ['brackets', '5.OA.A.1'],
  ['chance', '7.SP.C.5–8'],
] as const;

export function Curriculum({ class: own }: { class?: string }) {
  return (
    <table class={clsx(css.table, own)}>
      <thead>
        <tr>
          {(['practised', 'commonCore', 'england'] as const).map((heading) => (
            <th key={heading} scope="col">
              {t(heading)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {STANDARDS.map(([name, code]) => (
          <tr key={name}>
            <td>{t(name)}</td>
            <td translate={false}>{code}</td>
            <td>{t(`england.${name}`)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
