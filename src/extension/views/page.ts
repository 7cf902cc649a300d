import { randomBytes } from "node:crypto";
import * as vscode from "vscode";

export type PageName = "panel" | "sidebar";

/** Loads one of the bundled pages. It holds no user text, and can reach nothing but the bundles. */
export function loadPage(webview: vscode.Webview, extensionUri: vscode.Uri, name: PageName): void {
  const bundles = vscode.Uri.joinPath(extensionUri, "dist");
  const address = (file: string) => webview.asWebviewUri(vscode.Uri.joinPath(bundles, file)).toString();
  const nonce = randomBytes(18).toString("base64");
  const policy = `default-src 'none'; script-src 'nonce-${nonce}'; style-src ${webview.cspSource} 'nonce-${nonce}'`;
  webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [bundles] };
  webview.html = `<!DOCTYPE html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta http-equiv="Content-Security-Policy" content="${policy}">
    <meta property="csp-nonce" content="${nonce}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Residual Lens</title>
    <link rel="stylesheet" href="${address("view.css")}">
  </head>
  <body>
    <div id="root"></div>
    <script nonce="${nonce}" src="${address(`${name}.js`)}"></script>
  </body>
</html>`;
}
