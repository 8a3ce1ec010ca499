// One chart. The page brings its scale, its marks and a coarse line; this draws every point of a period.
/* exported Chart */

/** @typedef {{first: number, last: number}} Period In occasions. */

const MOST_DOTS = 60;
// In pixels: so near to a step, the pointer takes it rather than a neighbour.
const SNAP_DISTANCE = 5;

/**
 * The line breaks at a failure, and where the series starts afresh.
 * @param {Point[]} points
 */
function splitIntoStrokes(points) {
  /** @type {Point[][]} */
  const strokes = [[]];
  for (const point of points) {
    if (point.startsAfresh || !point.value) strokes.push([]);
    if (point.value) strokes.at(-1)?.push(point);
  }
  return strokes.filter((stroke) => stroke.length > 0);
}

/**
 * @param {Point[]} points
 * @param {"value" | "low" | "high"} part
 */
function coordinates(points, part) {
  return points.map((point) => `${point.occasion} ${(point[part] ?? point.value)?.depth ?? 0}`);
}

class Chart {
  /**
   * @param {HTMLElement} figure
   * @param {Plot} plot
   * @param {Occasion[]} occasions
   */
  constructor(figure, plot, occasions) {
    this.figure = figure;
    this.plot = plot;
    this.occasions = occasions;
    /** @type {Period} */
    this.period = { first: 0, last: occasions.length - 1 };
    this.area = findOne(figure, ".plot", HTMLElement);
    this.svg = findOne(figure, "svg", SVGSVGElement);
    this.dates = findOne(figure, ".dates", HTMLElement);
    this.value = findOne(figure, ".value", HTMLElement);
    this.latest = this.value.textContent;

    this.interval = makePath("interval");
    this.line = makePath("line");
    this.dots = makePath("dots");
    this.cursor = makePath("cursor");
    this.cursorDot = makePath("cursor-dot");
    this.dragged = makePath("dragged");
    this.svg.querySelector(".dots")?.remove();
    this.svg.querySelector(".line")?.replaceWith(this.interval, this.line, this.dots);
    this.svg.append(this.dragged, this.cursor, this.cursorDot);

    this.area.tabIndex = 0;
    this.area.role = "slider";
    this.area.ariaLabel = findOne(figure, "figcaption span", HTMLElement).textContent;
    this.area.ariaValueMin = "0";
    this.area.ariaValueNow = this.area.ariaValueMax = String(this.period.last);
  }

  /** @param {Period} period */
  draw(period) {
    const { first, last } = (this.period = period);
    const count = last - first + 1;
    // One more point on each side carries the line to the edge.
    const from = nearestPoint(this.plot, first)?.index ?? 0, to = nearestPoint(this.plot, last)?.index ?? 0;
    const points = this.plot.points.slice(Math.max(from - 1, 0), to + 2);
    const strokes = splitIntoStrokes(points);
    const outline = (/** @type {Point[]} */ stroke) =>
      `M${[...coordinates(stroke, "high"), ...coordinates(stroke, "low").reverse()].join(" ")}z`;
    const dotted = points.filter(({ value, state }) => count <= MOST_DOTS && value && state !== "reused" && state !== "not run");
    this.svg.setAttribute("viewBox", `${first - 0.5} 0 ${count} 100`);
    this.line.setAttribute("d", strokes.map((stroke) => `M${coordinates(stroke, "value").join(" ")}h0`).join(""));
    this.interval.setAttribute("d", points.some(({ low }) => low) ? strokes.map(outline).join("") : "");
    this.dots.setAttribute("d", coordinates(dotted, "value").map((place) => `M${place}h0`).join(""));
    this.drawDates();
  }

  // As drawing.c does for the whole history.
  drawDates() {
    const count = this.period.last - this.period.first + 1, ticks = count > 16 ? 5 : count > 4 ? 3 : 2;
    let previous = "";
    this.dates.replaceChildren();
    for (let tick = 0; tick < ticks; tick++) {
      const offset = Math.round((tick * (count - 1)) / (ticks - 1));
      const { date = "", commit = "" } = this.occasions[this.period.first + offset] ?? {};
      const label = make("span", "", date === previous && commit ? commit : date);
      label.style.setProperty("--at", `${(100 * (offset + 0.5)) / count}%`);
      this.dates.append(label);
      previous = date;
    }
  }

  /**
   * Shows where an occasion is, and this chart's figure for it.
   * @param {number | undefined} occasion
   */
  markOccasion(occasion) {
    const nearest = occasion === undefined ? undefined : nearestPoint(this.plot, occasion);
    const point = nearest?.occasion === occasion ? nearest : undefined;
    const date = occasion === undefined ? undefined : this.occasions[occasion]?.date;
    this.cursor.setAttribute("d", occasion === undefined ? "" : `M${occasion} 0V100`);
    this.cursorDot.setAttribute("d", point?.value ? `M${point.occasion} ${point.value.depth}h0` : "");
    this.value.textContent = date ? `${date}: ${point ? describeValue(point) : "–"}` : this.latest;
  }

  /** @param {Period | undefined} period */
  markDrag(period) {
    this.dragged.setAttribute("d", period ? `M${period.first - 0.5} 0V100H${period.last + 0.5}V0` : "");
  }

  /**
   * With a fraction, and within the period.
   * @param {number} x in the window
   */
  occasionAt(x) {
    const { first, last } = this.period;
    const { left, width } = this.area.getBoundingClientRect();
    return Math.min(Math.max(first - 0.5 + ((x - left) / width) * (last - first + 1), first), last);
  }

  /**
   * Undefined if the period has no point.
   * @param {number} x in the window
   */
  pointAt(x) {
    const { first, last } = this.period;
    const occasion = this.occasionAt(x), reach = (SNAP_DISTANCE * (last - first + 1)) / this.area.clientWidth;
    const near = this.plot.events.find(({ at }) => Math.abs(at - occasion) <= reach);
    const point = nearestPoint(this.plot, near?.at ?? occasion);
    return point && point.occasion >= first && point.occasion <= last ? point : undefined;
  }
}
