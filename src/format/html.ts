import type { Exportable } from "./export";
import { record } from "./recording";

/** What the build makes of `webview/standalone.tsx`. The hash lets the policy name the one script that may run. */
const BUNDLES = ["standalone.js", "standalone.css", "standalone.sha256"];

const escaped = (text: string) => text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** One file that needs nothing else. Apart from the title, users' text is only ever in the block of JSON. */
export async function reportAsHtml(subject: Exportable): Promise<string> {
  const [recording, [script, style, scriptHash]] = await Promise.all([
    record(subject),
    Promise.all(BUNDLES.map(subject.readBundle)),
  ]);
  const policy = `default-src 'none'; script-src 'sha256-${scriptHash}'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'`;
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(subject.title)} – Residual Lens</title>
<style>${style}</style>
</head>
<body>
<noscript>This report needs JavaScript. Save it and open it in a browser; it uses no network.</noscript>
<div id="root"></div>
<script type="application/json" id="recording">${JSON.stringify(recording).replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
</body>
</html>
`;
}
