// The order of a review: the most doubtful finds first, with a way back through those that were shown.

// Verdicts in many places teach a model more than those in one. Each earlier find in its square makes a find this much surer.
const SQUARE_M = 30;
const CROWDING = 0.04;
const squareOf = ({ x, y }) => `${Math.floor(x / SQUARE_M)} ${Math.floor(y / SQUARE_M)}`;
const crowding = (earlier) => Math.min(CROWDING * (earlier ?? 0), 0.9);
const count = (squares, tree) => squares.set(squareOf(tree), (squares.get(squareOf(tree)) ?? 0) + 1);

export class Queue {
  /** `waiting()` gives the trees that still await a verdict. */
  constructor(threshold, waiting) {
    Object.assign(this, { threshold, waiting, shown: [], at: -1, visits: new Map() });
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
    const [trees, earlier, order] = [this.waiting().sort((a, b) => this.sureness(a) - this.sureness(b)), new Map(), new Map()];
    for (const tree of trees) {
      order.set(tree, this.sureness(tree) + crowding(earlier.get(squareOf(tree))));
      count(earlier, tree);
    }
    return trees.sort((a, b) => order.get(a) - order.get(b));
  }

  /** The most doubtful tree that was not shown yet. After all of those, the one that was skipped longest ago. */
  upcoming() {
    const lastShown = new Map(this.shown.map((id, turn) => [id, turn]));
    const order = (tree) => (lastShown.has(tree.id) ? 3 + lastShown.get(tree.id) : this.sureness(tree) + crowding(this.visits.get(squareOf(tree))));
    const ranked = this.waiting().map((tree) => [order(tree), tree]);
    return ranked.reduce((best, each) => (best[0] <= each[0] ? best : each), [Infinity, null])[1];
  }

  forward() {
    if (this.at + 1 === this.shown.length) {
      const tree = this.upcoming();
      if (!tree) return null;
      this.shown.push(tree.id);
      count(this.visits, tree);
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
