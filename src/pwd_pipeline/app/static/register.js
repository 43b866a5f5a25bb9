// This tab's copy of the register. It follows other tabs and commands, and shows nothing as done until it is stored.

import { _ } from "./language.js";

const TRIES = 3;
const UNDOINGS = ["undo", "unimport"];
const RETRY_MS = 300;

export const sleep = (ms) => new Promise((done) => setTimeout(done, ms));
class NoReply extends Error {}

export async function ask(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const lost = () => {
    throw new NoReply(_("pwd-pipeline does not answer. Earlier verdicts are safe. If it was stopped, start it again."));
  };
  const response = await fetch(`api/${path}`, body && post).catch(lost);
  if (response.ok) return response.json().catch(lost);
  throw new Error((await response.json().catch(() => ({ error: response.statusText }))).error);
}

export function rows(columns) {
  const names = Object.keys(columns);
  return columns.id.map((_, row) => {
    const tree = {};
    for (const name of names) tree[name] = columns[name][row];
    return tree;
  });
}

export class Register {
  /** `heard(answer)` is called after each answer from the server has been taken in. */
  constructor(survey, heard) {
    this.known = { edition: survey.edition, revision: survey.revision };
    this.trees = rows(survey.trees);
    this.byId = new Map(this.trees.map((tree) => [tree.id, tree]));
    this.heard = heard;
    this.tab = sessionStorage.tab ??= crypto.randomUUID();
  }

  async follow() {
    await this.takeIn(await ask(`changes?${new URLSearchParams(this.known)}`));
  }

  /** Store a change, and give the ids that it `changed` and what it `told`. The server stores a request only once. */
  async change(path, body) {
    const request = { ...body, ...this.known, tab: this.tab, request: crypto.randomUUID() };
    for (let tries = 1; ; tries++) {
      try {
        const answer = await ask(path, request);
        await this.takeIn(answer);
        if (answer.refusal) throw new Error(answer.refusal);
        return answer;
      } catch (error) {
        if (!(error instanceof NoReply)) throw UNDOINGS.includes(path) ? error : new Error(`${_("Not saved.")} ${error.message}`);
        if (tries === TRIES) throw new Error(_("There was no reply, so the last change may not be saved. The map will show it if it is."));
        await sleep(RETRY_MS);
      }
    }
  }

  async takeIn(answer) {
    if (answer.edition !== this.known.edition) {
      sessionStorage.message = _("The survey or its imagery has changed, so the page was loaded again.");
      if (answer.refusal) sessionStorage.message += ` ${_("Your last change was not saved.")}`;
      // A new model is good news, and the Model panel tells of it.
      else if (this.teaching) delete sessionStorage.message;
      location.reload();
      await new Promise(() => {});
    }
    if (answer.revision > this.known.revision) {
      this.known.revision = answer.revision;
      const changed = answer.trees ? rows(answer.trees) : [];
      const listed = new Set(changed.map((tree) => tree.id));
      for (const id of answer.touched) listed.has(id) || this.byId.delete(id);
      if (this.byId.size < this.trees.length) this.trees = this.trees.filter((tree) => this.byId.has(tree.id));
      for (const tree of changed) {
        if (this.byId.has(tree.id)) Object.assign(this.byId.get(tree.id), tree);
        else this.trees.push(this.byId.set(tree.id, tree).get(tree.id));
      }
    } else {
      answer.touched = [];
    }
    this.teaching = Boolean(answer.teaching.step);
    this.heard(answer);
  }
}
