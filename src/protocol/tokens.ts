/**
 * A seat's token or a teacher's secret: 128 random bits. The page makes it, and keeps it before sending it,
 * so that asking twice for a table or a seat gets the same one.
 */
export function newToken(): string {
  // Unlike `randomUUID`, this exists on a page served over plain HTTP.
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}
