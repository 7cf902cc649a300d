import { subtle } from "node:crypto";

/** Differs whenever the bytes do. */
export async function versionOf(bytes: Uint8Array): Promise<string> {
  return Buffer.from(await subtle.digest("SHA-256", bytes)).toString("hex");
}
