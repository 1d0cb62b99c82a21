/** The game's name, which is the same in every language. */
export function Logo() {
  return (
    <span class="logo" lang="en" translate={false}>
      One Hundred<span>!</span>
    </span>
  );
}
