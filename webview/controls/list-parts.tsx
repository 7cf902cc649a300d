const MARGIN = 8;

/** Brings the whole of a list that has just opened into the view. */
export function placeList(list: HTMLElement | null): void {
  if (!list) return;
  const overhang = list.getBoundingClientRect().right + MARGIN - document.documentElement.clientWidth;
  if (overhang > 0) list.style.left = `${-overhang}px`;
  list.scrollIntoView({ block: "nearest" });
}

export function Chevron() {
  return <Icon path="M3.3 6l4.7 4.6L12.7 6" />;
}

export function Plus() {
  return <Icon path="M7.5 2v11M2 7.5h11" />;
}

function Icon({ path }: { path: string }) {
  return (
    <svg width="16" height="16" viewBox="0 0 16 16" fill="none" stroke="currentColor" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}
