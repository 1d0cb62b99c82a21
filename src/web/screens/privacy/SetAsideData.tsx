import { useRef, useState } from 'preact/hooks';
import { language } from '../../messages/catalogue.ts';
import { download } from '../../platform/download.ts';
import { type SetAside, setAsideData } from '../../platform/stored-data.ts';
import { AreYouSure } from '../../ui/AreYouSure.tsx';
import { Button } from '../../ui/Button.tsx';
import { Panel, Row } from '../../ui/Layout.tsx';
import { t } from './words.ts';

export function SetAsideData() {
  const [found, setFound] = useState(setAsideData);
  const [wasAny] = useState(found.length > 0);
  const [doomed, setDoomed] = useState<SetAside>();
  const heading = useRef<HTMLHeadingElement>(null);
  if (!wasAny) return null;

  function remove({ area, key }: SetAside) {
    area.removeItem(key);
    setFound(setAsideData());
    // The button that had the focus is going, once the dialog has closed.
    requestAnimationFrame(() => heading.current?.focus());
  }

  const label = ({ name, at }: SetAside) =>
    `${t('aside.kind', { name })} · ${new Date(at).toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' })}`;

  return (
    <Panel as="section">
      <h2 ref={heading} tabIndex={-1}>
        {t('aside')}
      </h2>
      <p role="status">{t(found.length > 0 ? 'aside.about' : 'aside.gone')}</p>
      {found.map((item) => (
        <fieldset key={item.key}>
          <legend>{label(item)}</legend>
          <Row fill>
            <Button onClick={() => download(`one-hundred-${item.name}-${item.at}.txt`, 'text/plain', item.text)}>
              {t('aside.download')}
            </Button>
            <Button look="danger" onClick={() => setDoomed(item)}>
              {t('aside.delete')}
            </Button>
          </Row>
        </fieldset>
      ))}
      {doomed && (
        <AreYouSure
          title={t('aside.ask')}
          warning={t('aside.warning', { what: label(doomed) })}
          yes={t('aside.yes')}
          action={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </Panel>
  );
}
