// What the pointer and the keys do. All charts show one period, and mark one occasion.

const RECENT_PERIODS = [365, 90, 30];
const SHORTEST_PERIOD = 5;
const ZOOM_FACTOR = 4;
const LONG_STRIDE = 30;
// In pixels: a press that moves less is a click.
const DRAG_DISTANCE = 8;

class Explorer {
  /**
   * @param {HTMLElement} root
   * @param {ReturnType<typeof readHistory>} history
   */
  constructor(root, { occasions, plots }) {
    this.occasions = occasions;
    /** @type {Period} */
    this.period = { first: 0, last: occasions.length - 1 };
    /** @type {{chart: Chart, point: Point, isPinned: boolean} | undefined} */
    this.chosen = undefined;
    this.charts = findAll(root, "figure", HTMLElement).flatMap((figure) => {
      const plot = plots[Number(figure.dataset["plot"])];
      return plot ? new Chart(figure, plot, occasions) : [];
    });
    this.readout = new Readout([
      makeButton("« Mark", () => this.goToMark(-1)),
      makeButton("‹ Point", () => this.advance(-1)),
      makeButton("Point ›", () => this.advance(1)),
      makeButton("Mark »", () => this.goToMark(1)),
      makeButton("Zoom in", () => this.zoom(1 / ZOOM_FACTOR)),
      makeButton("Zoom out", () => this.zoom(ZOOM_FACTOR)),
    ]);
    this.filters = new Filters(root);
    this.zoomed = new Option("", "zoomed");
    this.periods = this.makePeriodChoice();
    this.filters.bar.append(make("label", "", "Period", this.periods));
    this.setPeriod(0, occasions.length);
    root.querySelector(".key .allowed")?.after(make("li", "interval", "a comparison's interval"));

    for (const chart of this.charts) {
      this.listenToPointer(chart);
      this.listenToKeys(chart);
    }
    for (const code of findAll(root, ".events code", HTMLElement)) {
      setCommand(code, code.textContent);
      code.after(makeCopyButton(code));
    }
    for (const link of findAll(root, ".events a", HTMLAnchorElement)) {
      link.addEventListener("click", (click) => this.follow(link, click));
    }
    for (const kind of ["pointerdown", "focusin"]) {
      document.addEventListener(kind, ({ target }) => {
        if (target instanceof Node && !this.chosen?.chart.figure.contains(target)) this.close();
      });
    }
  }

  makePeriodChoice() {
    const total = this.occasions.length;
    const recent = RECENT_PERIODS.filter((count) => count < total).map((count) => new Option(`Last ${count}`, String(count)));
    const select = make("select", "", new Option(`All ${total.toLocaleString("en")}`, String(total)), ...recent, this.zoomed);
    select.name = "period";
    select.addEventListener("change", () => this.setPeriod(total - Number(select.value), Number(select.value)));
    return select;
  }

  /**
   * Takes the nearest period that the history has.
   * @param {number} start
   * @param {number} length
   */
  setPeriod(start, length) {
    const total = this.occasions.length;
    const count = Math.min(Math.max(Math.round(length), SHORTEST_PERIOD), total);
    const first = Math.min(Math.max(Math.round(start), 0), total - count), last = first + count - 1;
    this.period = { first, last };
    for (const chart of this.charts) chart.draw(this.period);
    const isNamed = last === total - 1 && (count === total || RECENT_PERIODS.includes(count));
    this.zoomed.hidden = this.zoomed.disabled = isNamed;
    this.zoomed.text = isNamed ? "" : `${this.occasions[first]?.date ?? ""} to ${this.occasions[last]?.date ?? ""}`;
    this.periods.value = isNamed ? String(count) : this.zoomed.value;
  }

  /**
   * A pinned point stays when the pointer leaves.
   * @param {Chart} chart
   * @param {Point | undefined} point
   * @param {boolean} isPinned
   */
  choose(chart, point, isPinned) {
    if (!point) return;
    const { first, last } = this.period;
    if (point.occasion < first || point.occasion > last) this.setPeriod(point.occasion - (last - first) / 2, last - first + 1);
    if (point !== this.chosen?.point) for (const each of this.charts) each.markOccasion(point.occasion);
    this.chosen = { chart, point, isPinned };
    this.readout.show(chart, point, isPinned);
    if (isPinned) this.readout.panel.scrollIntoView({ block: "nearest" });
  }

  close() {
    if (!this.chosen) return;
    this.chosen = undefined;
    this.readout.hide();
    for (const chart of this.charts) chart.markOccasion(undefined);
  }

  /** @param {number} count of points, which may be negative */
  advance(count) {
    if (!this.chosen) return;
    const { chart, point } = this.chosen, { points } = chart.plot;
    this.choose(chart, points[Math.min(Math.max(point.index + count, 0), points.length - 1)], true);
  }

  /** @param {-1 | 1} direction */
  goToMark(direction) {
    if (!this.chosen) return;
    const { chart, point } = this.chosen;
    const ahead = chart.plot.points.filter((other) => (other.index - point.index) * direction > 0 && isMarked(chart.plot, other));
    this.choose(chart, ahead.at(direction > 0 ? 0 : -1), true);
  }

  /** @param {number} factor for the period's length */
  zoom(factor) {
    if (!this.chosen) return;
    const length = Math.max((this.period.last - this.period.first + 1) * factor, SHORTEST_PERIOD);
    this.setPeriod(this.chosen.point.occasion - (length - 1) / 2, length);
  }

  /**
   * From the list of what moved to that point of its chart.
   * @param {HTMLAnchorElement} link
   * @param {Event} click
   */
  follow(link, click) {
    const chart = this.charts.find(({ figure }) => `#${figure.id}` === link.hash);
    if (!chart) return;
    click.preventDefault();
    if (chart.figure.hidden) this.filters.clear();
    chart.figure.closest("details")?.setAttribute("open", "");
    location.hash = link.hash;
    chart.figure.scrollIntoView({ block: "center" });
    this.choose(chart, nearestPoint(chart.plot, Number(link.dataset["occasion"])), true);
    chart.area.focus({ preventScroll: true });
  }

  /**
   * A mouse that drags picks a period; a finger moves the point.
   * @param {Chart} chart
   */
  listenToPointer(chart) {
    const { area } = chart;
    /** @type {number | undefined} */
    let pressedAt;
    const draggedTo = (/** @type {number} */ x) => {
      if (pressedAt === undefined || Math.abs(x - pressedAt) < DRAG_DISTANCE) return undefined;
      const ends = [pressedAt, x].map((end) => Math.round(chart.occasionAt(end)));
      return { first: Math.min(...ends), last: Math.max(...ends) };
    };
    area.addEventListener("pointerdown", ({ button, clientX, pointerId }) => {
      if (button !== 0) return;
      pressedAt = clientX;
      area.setPointerCapture(pointerId);
    });
    area.addEventListener("pointermove", ({ clientX, pointerType }) => {
      const dragged = draggedTo(clientX);
      if (pointerType !== "touch") chart.markDrag(dragged);
      if (pointerType === "touch" ? dragged : !this.chosen?.isPinned) this.choose(chart, chart.pointAt(clientX), false);
    });
    area.addEventListener("pointerup", ({ clientX, pointerType }) => {
      const dragged = draggedTo(clientX);
      if (dragged && pointerType !== "touch") {
        this.close();
        this.setPeriod(dragged.first, dragged.last - dragged.first + 1);
      } else if (pressedAt !== undefined) {
        this.choose(chart, chart.pointAt(clientX), true);
      }
    });
    area.addEventListener("lostpointercapture", () => {
      pressedAt = undefined;
      chart.markDrag(undefined);
    });
    area.addEventListener("pointerleave", () => {
      if (!this.chosen?.isPinned) this.close();
    });
  }

  /** @param {Chart} chart */
  listenToKeys(chart) {
    const { area, figure, plot } = chart;
    const pin = () => this.choose(chart, this.chosen?.chart === chart ? this.chosen.point : nearestPoint(plot, this.period.last), true);
    /** @type {Record<string, (stride: number) => void>} */
    const actions = {
      ArrowLeft: (stride) => this.advance(-stride),
      ArrowRight: (stride) => this.advance(stride),
      Home: () => this.advance(-Infinity),
      End: () => this.advance(Infinity),
      PageUp: () => this.goToMark(-1),
      PageDown: () => this.goToMark(1),
      "+": () => this.zoom(1 / ZOOM_FACTOR),
      "=": () => this.zoom(1 / ZOOM_FACTOR),
      "-": () => this.zoom(ZOOM_FACTOR),
      Escape: () => {
        area.focus();
        this.close();
      },
    };
    area.addEventListener("focus", () => {
      if (area.matches(":focus-visible")) pin();
    });
    figure.addEventListener("keydown", (press) => {
      const act = actions[press.key];
      if (!act || press.ctrlKey || press.metaKey || press.altKey) return;
      press.preventDefault();
      pin();
      act(press.shiftKey ? LONG_STRIDE : 1);
    });
  }
}

new Explorer(findOne(document, "#trend-explorer", HTMLElement), readHistory(findOne(document, "#trend-data", HTMLElement).textContent));
