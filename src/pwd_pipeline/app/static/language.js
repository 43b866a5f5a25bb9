// The page's words in the user's language. The server makes catalogue.js from the gettext catalogue.

import catalogue from "./catalogue.js";

export const _ = (text, values = {}) =>
  (Object.hasOwn(catalogue, text) ? catalogue[text] : text).replace(/\{(\w+)\}/g, (whole, name) => values[name] ?? whole);

export const ngettext = (one, many, count) => _(count === 1 || Object.hasOwn(catalogue, one) ? one : many, { count: count.toLocaleString("en") });
