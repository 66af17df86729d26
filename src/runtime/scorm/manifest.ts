import { escapeMarkup } from '../../kit/kernel/markup.js';
import type { Version } from './dialects.js';

const EDITIONS = {
  scorm12: {
    namespaces: [
      'xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"',
      'xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2"',
    ],
    name: '1.2',
    typeAttribute: 'adlcp:scormtype',
    // No `masteryscore`: an LMS would fail a pupil who merely leaves halfway.
    itemRules: '',
  },
  scorm2004: {
    namespaces: [
      'xmlns="http://www.imsglobal.org/xsd/imscp_v1p1"',
      'xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_v1p3"',
      'xmlns:imsss="http://www.imsglobal.org/xsd/imsss"',
    ],
    name: '2004 4th Edition',
    typeAttribute: 'adlcp:scormType',
    // Without this an LMS completes and passes whoever leaves with no status.
    itemRules: `
        <imsss:sequencing>
          <imsss:deliveryControls completionSetByContent="true" objectiveSetByContent="true"/>
        </imsss:sequencing>`,
  },
};

/** `imsmanifest.xml` for a package of one activity, which the first of `files` launches. */
export function manifest(version: Version, id: string, title: string, files: string[]): string {
  const { namespaces, name, typeAttribute, itemRules } = EDITIONS[version];
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${id}" version="1"
  ${namespaces.join('\n  ')}>
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>${name}</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${escapeMarkup(title)}</title>
      <item identifier="game" identifierref="page">
        <title>${escapeMarkup(title)}</title>${itemRules}
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" ${typeAttribute}="sco" href="${files[0]}">
      ${files.map((file) => `<file href="${file}"/>`).join('\n      ')}
    </resource>
  </resources>
</manifest>
`;
}
