/** Tells the node map which of its rows can be seen, so that it need draw no others. */

/** Rows to draw on either side, which scrolling and the arrow keys reach before the map has caught up. */
const SPARE_ROWS = 2;

type SightListener = (columns: number, firstRow: number, rows: number) => void;

/** Calls `onSight` whenever the map may show other rows, until the function that it returns is called. */
export function watchSight(map: HTMLElement, onSight: SightListener): () => void {
  const scroller = map.closest(".groups") ?? document.documentElement;
  const listening = new AbortController();
  const report = () => {
    if (listening.signal.aborted) return;
    const { gridTemplateColumns, gridAutoRows, rowGap } = getComputedStyle(map);
    const rowHeight = Number.parseFloat(gridAutoRows) + Number.parseFloat(rowGap);
    const [{ top }, frame] = [map.getBoundingClientRect(), scroller.getBoundingClientRect()];
    const row = (y: number) => Math.floor((y - top) / rowHeight);
    const first = Math.max(0, row(Math.max(frame.top, 0)) - SPARE_ROWS);
    const last = row(Math.min(frame.bottom, innerHeight)) + SPARE_ROWS;
    onSight(gridTemplateColumns.split(" ").length, first, Math.max(1, last + 1 - first));
  };
  const jump = (event: KeyboardEvent) => {
    const { key } = event;
    if (key !== "Home" && key !== "End") return;
    event.preventDefault();
    // That tile may not be drawn yet.
    map.scrollIntoView({ block: key === "Home" ? "start" : "end" });
    report();
    requestAnimationFrame(() => [...map.querySelectorAll("button")].at(key === "Home" ? 0 : -1)?.focus());
  };
  // Redrawing changes the map's height, which an observer's own turn must not do.
  const sizes = new ResizeObserver(() => requestAnimationFrame(report));
  sizes.observe(scroller);
  sizes.observe(map);
  // Another group that grows or shrinks moves this one.
  const moves = new IntersectionObserver(report, { threshold: Array.from({ length: 51 }, (_, step) => step / 50) });
  moves.observe(map);
  addEventListener("scroll", report, { capture: true, signal: listening.signal });
  addEventListener("resize", report, { signal: listening.signal });
  map.addEventListener("keydown", jump, { signal: listening.signal });
  return () => {
    sizes.disconnect();
    moves.disconnect();
    listening.abort();
  };
}
