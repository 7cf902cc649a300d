import { color } from "chart.js/helpers";
import { useLayoutEffect, useState } from "preact/hooks";

const COLORS = [
  "text",
  "grid",
  "guide",
  "point",
  "unusual",
  "outlier",
  "curve",
  "second",
  "third",
  "fourth",
  "tip",
  "tipText",
  "tipBorder",
] as const;

/** The stylesheet's `--plot-*` variables, resolved, since a canvas ignores variables. */
export type Theme = Record<(typeof COLORS)[number] | "font", string> & { highContrast: boolean };

function readTheme(): Theme {
  const style = getComputedStyle(document.body);
  const colors = Object.fromEntries(COLORS.map((name) => [name, style.getPropertyValue(`--plot-${name}`).trim()]));
  return {
    ...(colors as Record<(typeof COLORS)[number], string>),
    font: style.fontFamily,
    highContrast: document.body.className.includes("high-contrast"),
  };
}

export function useTheme(): Theme {
  const [theme, setTheme] = useState(readTheme);
  useLayoutEffect(() => {
    const observer = new MutationObserver(() => {
      const next = readTheme();
      setTheme((current) => (JSON.stringify(next) === JSON.stringify(current) ? current : next));
    });
    // VS Code puts the colours on the root element, and the kind of theme on the body.
    observer.observe(document.documentElement, { attributeFilter: ["style"] });
    observer.observe(document.body, { attributeFilter: ["class"] });
    return () => observer.disconnect();
  }, []);
  return theme;
}

export function faded(cssColor: string, alpha: number): string {
  return color(cssColor).alpha(alpha).rgbString() ?? cssColor;
}
