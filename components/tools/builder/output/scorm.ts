import { strToU8, zipSync } from 'fflate';

const LONGEST_TITLE = 200;

/** It has no mastery score, by which an LMS might overrule the page's own pass or fail. */
const MANIFEST = `<manifest version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title />
      <item identifier="assignment" identifierref="page">
        <title />
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html" />
    </resource>
  </resources>
</manifest>`;

/** A SCORM 1.2 package of a page that needs no other file. An LMS knows it again by the task's `id`. */
export function scormZip(id: string, title: string, page: string): Uint8Array<ArrayBuffer> {
  return zipSync({
    'imsmanifest.xml': strToU8(manifestOf(id, title)),
    'index.html': strToU8(page),
  });
}

function manifestOf(id: string, title: string): string {
  const manifest = new DOMParser().parseFromString(MANIFEST, 'application/xml');
  // XML cannot hold control characters, which word processors leave in copied text.
  const letters = [...title.replace(/[\p{Cc}\p{NChar}]/gu, ' ')].slice(0, LONGEST_TITLE);
  manifest.documentElement.setAttribute('identifier', `recess-games-${id}`);
  for (const element of manifest.querySelectorAll('title')) element.textContent = letters.join('');
  return `<?xml version="1.0" encoding="UTF-8"?>\n${new XMLSerializer().serializeToString(manifest)}\n`;
}
