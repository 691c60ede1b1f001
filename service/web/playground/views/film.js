// An animated picture, held still and wound by hand.

// Key times are rounded, so aim just past one to be sure of its frame.
const NUDGE_SECONDS = 0.0001;
const wantsStillness = matchMedia("(prefers-reduced-motion: reduce)");

export class Film {
  #drawing;
  #stops;
  #frame = null;

  /** It stops evenly, once for each of `moves`; if that is not known, wherever something changes. */
  constructor(drawing, moves) {
    this.#drawing = drawing;
    const animations = [...drawing.querySelectorAll("[keyTimes]")];
    const seconds = parseFloat(animations[0]?.getAttribute("dur") ?? 0);
    // Each list ends with 1, the end of the rest that follows the last frame.
    const shares = animations.flatMap((animation) => animation.getAttribute("keyTimes").split(";").slice(0, -1));
    const changes = [...new Set(shares.map(Number))].sort((a, b) => a - b).map((share) => share * seconds);
    const evenly = (_, move) => (changes.at(-1) * move) / moves;
    this.#stops = moves && changes.length ? Array.from({ length: moves + 1 }, evenly) : changes;
    drawing.pauseAnimations();
  }

  /** The number of the last stop; 0 for a picture that does not move. */
  get last() {
    return Math.max(this.#stops.length - 1, 0);
  }

  windTo(stop, milliseconds) {
    cancelAnimationFrame(this.#frame);
    const from = this.#drawing.getCurrentTime();
    const to = this.#stops[stop] + NUDGE_SECONDS;
    const began = performance.now();
    const wind = () => {
      const share = milliseconds && !wantsStillness.matches ? (performance.now() - began) / milliseconds : 1;
      this.#drawing.setCurrentTime(share < 1 ? from + (to - from) * share : to);
      if (share < 1) this.#frame = requestAnimationFrame(wind);
    };
    wind();
  }
}
