// These files tell a Linux desktop about the app: its menu entry, its kind of file, and its page in a software centre.
import { RECORD_EXTENSION } from '../../electron/files/record-extension.ts';
import { RECORD_FORMAT } from '../../engine/records/record.ts';
import { BUILT_AT, HOMEPAGE, WORDINGS } from './about.ts';
import manifest from '../../package.json' with { type: 'json' };

const { name, version, author, license } = manifest;

export const MIME_TYPE = `application/x-${name}`;
/** The id must look like a reversed domain name, and the project has no domain. */
export const APPSTREAM_ID = ['local', name, name].join('.').replaceAll('-', '_');

const escaped = (text: string): string => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

type Text = (wording: (typeof WORDINGS)[number]) => string;

const entryLines = (key: string, text: Text): string =>
  WORDINGS.map((wording) => `${key}${wording.language && `[${wording.language}]`}=${text(wording)}`).join('\n');

const elements = (tag: string, text: Text): string =>
  WORDINGS.map((wording) => {
    const language = wording.language && ` xml:lang="${wording.language}"`;
    return `<${tag}${language}>${escaped(text(wording))}</${tag}>`;
  }).join('\n');

export const desktopEntry = (program: string): string => `[Desktop Entry]
Type=Application
Name=Hook & Dice
${entryLines('Comment', ({ summary }) => summary)}
Exec=${program} %U
Icon=${name}
Categories=Game;BoardGame;CardGame;
${entryLines('Keywords', ({ keywords }) => keywords)}
MimeType=${MIME_TYPE};
StartupWMClass=${name}
`;

// A record called `.json` is known by its `format` field. There is no pattern for that extension, since a desktop that
// goes by names alone could then hand this app every JSON file. From a priority of 80, GLib puts content before name.
export const MIME_INFO = `<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="${MIME_TYPE}">
    ${elements('comment', ({ record }) => record)}
    <sub-class-of type="application/json"/>
    <icon name="${name}"/>
    <glob pattern="*.${RECORD_EXTENSION}"/>
    <magic priority="80">
      <match type="string" offset="0:3" value="{">
        <match type="string" offset="1:16" value='"format":"${RECORD_FORMAT}"'/>
        <match type="string" offset="1:16" value='"format": "${RECORD_FORMAT}"'/>
      </match>
    </magic>
  </mime-type>
</mime-info>
`;

export const APPSTREAM = `<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>${APPSTREAM_ID}</id>
  <name>Hook &amp; Dice</name>
  ${elements('summary', ({ summary }) => summary)}
  <metadata_license>${license}</metadata_license>
  <project_license>${license}</project_license>
  <developer_name>${escaped(author)}</developer_name>
  <description>${[0, 1].map((paragraph) => elements('p', ({ description }) => description[paragraph])).join('\n')}</description>
  ${HOMEPAGE ? `<url type="homepage">${escaped(HOMEPAGE)}</url>` : ''}
  <launchable type="desktop-id">${name}.desktop</launchable>
  <provides>
    <binary>${name}</binary>
    <mediatype>${MIME_TYPE}</mediatype>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="${version}" date="${BUILT_AT.toISOString().slice(0, 10)}"/>
  </releases>
</component>
`;
