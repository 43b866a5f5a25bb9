// Files that are dropped on the page or chosen on it: crews' sheets, and the site's compartments.

import { _ } from "./language.js";
import { byId } from "./panels.js";

const MOST_MB = 60;
export const isSheet = ({ name }) => /\.(xlsx?|csv|tsv|txt|ods)$/i.test(name);

export async function encoded(file) {
  if (file.size > MOST_MB * 1e6) throw new Error(_("{file} is larger than {size} MB, which is the limit.", { file: file.name, size: MOST_MB }));
  const reader = new FileReader();
  await new Promise((onload, onerror) => Object.assign(reader, { onload, onerror }).readAsDataURL(file));
  return { name: file.name, content: reader.result.split(",")[1] ?? "" };
}

/** Calls `take(files)`. */
export function listenForFiles(take) {
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer.files.length) take([...event.dataTransfer.files]);
  });
  for (const button of document.querySelectorAll(".chooses-file")) button.onclick = () => byId("file").click();
  byId("file").onchange = ({ target }) => {
    take([...target.files]);
    target.value = "";
  };
}
