/** Marks the body as VS Code does. The stylesheet, the toolkit and the plots all follow that class. */
export function followColorScheme(): void {
  const dark = matchMedia("screen and (prefers-color-scheme: dark)");
  const apply = () => (document.body.className = dark.matches ? "vscode-dark" : "vscode-light");
  dark.addEventListener("change", apply);
  apply();
}
