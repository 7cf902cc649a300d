import { useLayoutEffect, useState } from "preact/hooks";
import { useHost } from "./host";

/** State that comes back after the view was hidden or the window reloaded. */
export function useSaved<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const host = useHost();
  const [value, setValue] = useState(() => (host.recall(key) as Value | undefined) ?? initial);
  return [
    value,
    (next) => {
      host.save(key, next);
      setValue(next);
    },
  ];
}

/** One of `options`, kept by name. While the saved one is not on offer, `preferred` stands in, or else the first. */
export function useSavedOption(key: string, options: string[], preferred?: string): [number, (index: number) => void] {
  const [saved, setSaved] = useSaved<string | null>(key, null);
  const places = [saved, preferred].map((name) => options.findIndex((option) => option === name));
  return [places.find((place) => place >= 0) ?? 0, (index) => setSaved(options[index])];
}

const USER_TAKES_OVER = ["wheel", "pointerdown", "keydown"];

export function useSavedScroll(): void {
  const host = useHost();
  useLayoutEffect(() => {
    const target = Number(host.recall("scroll") ?? 0);
    const listening = new AbortController();
    const { signal } = listening;
    let restoring = true;

    // The page grows as answers arrive, so the saved position may be out of reach at first.
    const growth = new ResizeObserver(() => {
      window.scrollTo(0, target);
      if (Math.abs(window.scrollY - target) < 1) stopRestoring();
    });
    function stopRestoring() {
      restoring = false;
      growth.disconnect();
    }

    growth.observe(document.body);
    for (const type of USER_TAKES_OVER) window.addEventListener(type, stopRestoring, { signal, passive: true });
    window.addEventListener("scroll", () => restoring || host.save("scroll", window.scrollY), { signal });
    return () => {
      stopRestoring();
      listening.abort();
    };
  }, [host]);
}
