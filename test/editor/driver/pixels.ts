/** Runs in the page. Axes, grids and labels are grey, so colour means that data were drawn. */
export function countColouredPixels(canvas: HTMLCanvasElement): number {
  const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
  let count = 0;
  for (let at = 0; at < pixels.length; at += 4) {
    const channels = [pixels[at], pixels[at + 1], pixels[at + 2]];
    if (pixels[at + 3] > 60 && Math.max(...channels) - Math.min(...channels) > 60) count++;
  }
  return count;
}
