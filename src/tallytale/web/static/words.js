// The pages' own words, in the reader's language.

let words = {};

export function language() {
  return localStorage.getItem("language") ?? (navigator.language.startsWith("zh") ? "zh" : "en");
}

export async function useLanguage(chosen) {
  if (chosen) localStorage.setItem("language", chosen);
  words = await (await fetch(`words/${language()}.json`)).json();
  document.documentElement.lang = language();
}

export function t(key, values = {}) {
  if (!(key in words)) throw new Error(`No words for ${key}`);
  return words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}
