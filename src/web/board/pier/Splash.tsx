import css from './Splash.module.css';

/** A lifebuoy and spray, for an animal that has gone over. */
export default function Splash() {
  return (
    <>
      <svg class={css.ring} viewBox="0 0 60 30" aria-hidden="true">
        <ellipse cx="30" cy="19" rx="30" ry="10" fill="#fff" opacity=".6" />
        <path d="M11 8a20 10 0 1 0 38 0" fill="none" stroke="#fff" stroke-width="9" stroke-linecap="round" />
        <path d="M11 8a20 10 0 1 0 38 0" fill="none" stroke="#ee4b35" stroke-width="9" stroke-dasharray="9 8" />
      </svg>
      <svg class={css.spray} viewBox="0 0 60 40" aria-hidden="true">
        <path d="M30 30V12M20 32L11 17M40 32l9-15M12 37l-8-5M48 37l8-5M30 4v0M6 9v0M54 9v0M19 9v0M41 9v0" />
      </svg>
    </>
  );
}
