import type { Choices } from "../../src/core/choices/choices";
import { useHost } from "../host/host";

/** The way back from a choice that is remembered for the file, and was wrong. */
export function ForgetChoices({ choices: { predictors, ...aboutReading } }: { choices: Choices }) {
  const host = useHost();
  if (Object.values(aboutReading).every((choice) => choice === undefined)) return null;
  const choices = aboutReading.fit ? { ...aboutReading, predictors, fit: undefined } : { predictors };
  return (
    <button class="link" onClick={() => host.send({ type: "choose", choices })}>
      {aboutReading.fit ? "Leave the fit" : "Forget my choices"}
    </button>
  );
}
