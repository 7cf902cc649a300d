import { Chart } from "chart.js";
import type { Picture } from "../../src/protocol/messages";

/** Pixels of the picture to each of the page's, so that it stays sharp in a slide or a paper. */
const SCALE = 2;
const MARGIN = 16;

type Context = CanvasRenderingContext2D;

/** A text as the page has wrapped it, with the place of each line's first character. */
function linesOf(node: Node): { text: string; start: DOMRect }[] {
  const lines: ReturnType<typeof linesOf> = [];
  const range = new Range();
  let offset = 0;
  for (const character of node.textContent ?? "") {
    range.setStart(node, offset);
    range.setEnd(node, (offset += character.length));
    const box = range.getBoundingClientRect();
    const line = lines.at(-1);
    // A space that the page has collapsed has no width.
    if (character === " " && box.width === 0) continue;
    if (line && box.top < line.start.top + line.start.height / 2) line.text += character;
    else lines.push({ text: character, start: box });
  }
  return lines;
}

function drawText(context: Context, element: Element): void {
  const { color, fontWeight, fontSize, fontFamily } = getComputedStyle(element);
  if (!element.lastChild) return;
  Object.assign(context, { fillStyle: color, font: `${fontWeight} ${fontSize} ${fontFamily}`, textBaseline: "middle" });
  for (const { text, start } of linesOf(element.lastChild))
    context.fillText(text, start.left, start.top + start.height / 2);
}

/** A legend's sample is an SVG path, a border or a filled box. */
function drawMark(context: Context, mark: Element): void {
  const { left, top, width, height } = mark.getBoundingClientRect();
  const style = getComputedStyle(mark);
  const path = mark.querySelector("path");
  if (!path && style.borderTopStyle === "none") {
    Object.assign(context, { fillStyle: style.getPropertyValue("--plot-point"), globalAlpha: 0.4 });
    context.fillRect(left, top, width, height);
    context.globalAlpha = 1;
    return;
  }
  const dash = path?.getAttribute("stroke-dasharray") ?? (style.borderTopStyle === "dashed" ? "3 2" : "");
  context.setLineDash(dash.split(" ").filter(Boolean).map(Number));
  context.strokeStyle = path?.getAttribute("stroke") ?? style.borderTopColor;
  context.lineWidth = path ? 2 : parseFloat(style.borderTopWidth);
  context.stroke(new Path2D(`M${left} ${top + height / 2}h${width}`));
}

/** A figure's title, legend and plot as the page lays them out, on the theme's background. Undefined if it is blank. */
export function pictureOf(figure: HTMLElement): Picture | undefined {
  const plot = figure.querySelector("canvas");
  const chart = plot && Chart.getChart(plot);
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d");
  if (!plot || !chart || !context) return undefined;
  chart.options.devicePixelRatio = SCALE;
  chart.resize();

  const frame = figure.getBoundingClientRect();
  canvas.width = SCALE * (frame.width + 2 * MARGIN);
  canvas.height = SCALE * (frame.height + 2 * MARGIN);
  // A theme's background may itself be translucent.
  for (const color of ["white", getComputedStyle(figure).getPropertyValue("--surface")]) {
    context.fillStyle = color;
    context.fillRect(0, 0, canvas.width, canvas.height);
  }
  context.scale(SCALE, SCALE);
  context.translate(MARGIN - frame.left, MARGIN - frame.top);
  const { left, top, width, height } = plot.getBoundingClientRect();
  context.drawImage(plot, left, top, width, height);
  for (const label of figure.querySelectorAll("h3, .plot-note, .legend li, .plot-source")) drawText(context, label);
  for (const mark of figure.querySelectorAll(".legend .mark")) drawMark(context, mark);
  return { name: plot.dataset.plot ?? "plot", png: canvas.toDataURL("image/png").split(",")[1] };
}
