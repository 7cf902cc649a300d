import { randomUUID, subtle } from "node:crypto";

/** Differs whenever the bytes do. */
export async function versionOf(bytes: Uint8Array): Promise<string> {
  return Buffer.from(await subtle.digest("SHA-256", bytes)).toString("hex");
}

const identities = new WeakMap<object, string>();

/** Tells an open document from one that had its address before. */
export function identityOf(document: object): string {
  const identity = identities.get(document) ?? randomUUID();
  identities.set(document, identity);
  return identity;
}
