import { againstPeers, features, scaling } from "./command-line";
import { diagnosis } from "./diagnosis";
import { editor } from "./editor";

const PARTS = { peers: againstPeers, features, editor, diagnosis, scaling };
/** Scaling writes a file of 3 GB, so it runs only when named. */
const USUAL = ["peers", "features", "editor", "diagnosis"];

async function main(names) {
  const unknown = names.find((name) => !(name in PARTS));
  if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(PARTS).join(", ")}.`);
  for (const name of names.length > 0 ? names : USUAL) await PARTS[name]();
}

void main(process.argv.slice(2));
