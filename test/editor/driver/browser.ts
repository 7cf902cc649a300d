import { chromium, type Page } from "playwright-core";
import { findProgram } from "./programs";
import { TIMEOUT } from "./until";

const OFFLINE_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-gpu",
  "--disable-quic",
  "--disable-sync",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
  "--no-first-run",
  "--no-proxy-server",
];

/** Starts a headless Chromium that resolves no host names. */
export async function openBrowser(): Promise<{ page: Page; close(): Promise<void> }> {
  const browser = await chromium.launch({ executablePath: findProgram("CHROMIUM", "chromium"), args: OFFLINE_FLAGS });
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  page.setDefaultTimeout(TIMEOUT);
  return { page, close: () => browser.close() };
}
