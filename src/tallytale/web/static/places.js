// Where the reader was in each entry of the browser's history, so that Back and a reload return to it.

const MOST_KEPT = 100;

let entry;

const kept = () => JSON.parse(sessionStorage.getItem("places") ?? "[]");

export function notePlace(page) {
  if (!entry) return;
  const place = {
    top: scrollY,
    open: [...page.querySelectorAll("details[id][open]")].map((each) => each.id),
    sought: [...page.querySelectorAll("input[id][type=search]")].map((each) => [each.id, each.value]),
  };
  const others = kept().filter(([key]) => key !== entry);
  sessionStorage.setItem("places", JSON.stringify([...others, [entry, place]].slice(-MOST_KEPT)));
  entry = null;
}

// Says whether the reader had been here. A game keeps its own history, and is left to the browser.
export function returnToPlace(page) {
  const isGame = location.hash.startsWith("#/games/");
  history.scrollRestoration = isGame ? "auto" : "manual";
  if (isGame) return false;
  entry = history.state?.entry ?? `${Date.now()} ${Math.random()}`;
  history.replaceState({ ...history.state, entry }, "");
  const place = new Map(kept()).get(entry);
  if (!place) return false;
  for (const id of place.open) page.querySelector(`#${CSS.escape(id)}`)?.setAttribute("open", "");
  for (const [id, value] of place.sought) {
    const input = document.getElementById(id);
    if (input) Object.assign(input, { value }).dispatchEvent(new Event("input"));
  }
  scrollTo(0, place.top);
  return true;
}
