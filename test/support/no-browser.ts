import { vi } from 'vitest';

// The least that the page's words need. Import it before them.
vi.stubGlobal('addEventListener', () => {});
vi.stubGlobal('navigator', { languages: ['en'] });
