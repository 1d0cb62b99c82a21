import { hasServer, lacksDatabase } from '../../client/server.ts';
import { Soft } from '../../ui/Text.tsx';
import { t } from './words.ts';

export function WhyNoServer() {
  if (hasServer.value === undefined) return <Soft>{t('lookingForServer')}</Soft>;
  return hasServer.value === false ? <Soft>{t(lacksDatabase.value ? 'noDatabase' : 'noServer')}</Soft> : null;
}
