// Choosing one of a position's moves by its spots or its key.

export class Choice {
  /** The spots clicked so far. */
  picked = [];
  /** True once a key has proved to mean "this, here", as a sudoku digit does. It stays so to the last move. */
  keysNeedSpots = false;
  #controls = [];

  /** Start afresh, in a position as `play` gives it. */
  offer({ legal, controls }) {
    this.#controls = controls.map((control, index) => ({ ...control, move: legal[index] }));
    this.picked = [];
    const keys = controls.map((control) => control.key).filter(Boolean);
    this.keysNeedSpots ||= new Set(keys).size < keys.length;
  }

  /** The controls that begin with the spots picked. */
  get left() {
    return this.#beginningWith(this.picked);
  }

  /** The spots that would narrow them further. */
  get nextSpots() {
    return this.left.map((control) => control.spots[this.picked.length]).filter((spot) => spot !== undefined);
  }

  get keys() {
    return this.#controls.map((control) => control.key);
  }

  /** Narrow the choice by a spot, or failing that begin again with it. Gives the control, if that settles it. */
  pick(spot) {
    const tries = [[...this.picked, spot]];
    if (this.picked.at(-1) !== spot || this.keysNeedSpots) tries.push([spot]);
    this.picked = tries.find((spots) => this.#beginningWith(spots).length) ?? [];
    const [control, other] = this.left;
    const isSettled = this.picked.length > 0 && !other && control.spots.length === this.picked.length;
    return isSettled && !(control.key && this.keysNeedSpots) ? control : null;
  }

  withKey(key) {
    if (this.keysNeedSpots && !this.picked.length) return null;
    const pool = this.keysNeedSpots ? this.left : this.#controls;
    return pool.find((control) => control.key?.toLowerCase() === key.toLowerCase()) ?? null;
  }

  withMove(move) {
    const wanted = JSON.stringify(move);
    return this.#controls.find((control) => JSON.stringify(control.move) === wanted) ?? null;
  }

  #beginningWith(spots) {
    return this.#controls.filter((control) => spots.every((spot, index) => control.spots[index] === spot));
  }
}
