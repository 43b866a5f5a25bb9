// The order of a review: the most doubtful finds first, with a way back through those that were shown.

export class Queue {
  /** `waiting()` gives the trees that still await a verdict. */
  constructor(threshold, waiting) {
    Object.assign(this, { threshold, waiting, shown: [], at: -1 });
  }

  get current() {
    return this.shown[this.at];
  }

  /** How far a score is from the threshold, on either side of it. */
  sureness({ score }) {
    if (score === null) return 2;
    return Math.abs(score - this.threshold) / (score < this.threshold ? this.threshold : 1.001 - this.threshold);
  }

  ordered() {
    return this.waiting().sort((a, b) => this.sureness(a) - this.sureness(b));
  }

  /** The most doubtful tree that was not shown yet. After all of those, the one that was skipped longest ago. */
  upcoming() {
    const lastShown = new Map(this.shown.map((id, turn) => [id, turn]));
    const order = (tree) => (lastShown.has(tree.id) ? 3 + lastShown.get(tree.id) : this.sureness(tree));
    return this.waiting().reduce((best, tree) => (best && order(best) <= order(tree) ? best : tree), null);
  }

  forward() {
    if (this.at + 1 === this.shown.length) {
      const tree = this.upcoming();
      if (!tree) return null;
      this.shown.push(tree.id);
    }
    return this.shown[++this.at];
  }

  back() {
    this.at = Math.max(this.at - 1, 0);
    return this.current;
  }

  /** Go on from this tree, as after an undo. */
  resumeAt(id) {
    const turn = this.shown.lastIndexOf(id);
    this.shown.length = turn < 0 ? this.at + 1 : turn;
    this.at = this.shown.push(id) - 1;
  }

  /** A review that is started again begins with the most doubtful find. */
  clear() {
    Object.assign(this, { shown: [], at: -1 });
  }
}
