// What can be read off the events of a game.

const ADDRESSING = ["ask", "show", "talk", "leave"];

// One suspect's events, in conversations. Addressing anyone else, or nobody, ends one.
export function conversations(events, suspect) {
  const found = [];
  let last;
  for (const event of events.filter((each) => ADDRESSING.includes(each.verb))) {
    if (event.suspect === suspect) {
      if (last !== suspect) found.push([]);
      found.at(-1).push(event);
    }
    last = event.suspect;
  }
  return found;
}

export function searches(events, place) {
  return events.filter((event) => event.verb === "search" && event.name === place.name);
}

export function isWorthAnotherLook(events, place) {
  const since = searches(events, place).at(-1)?.turn ?? 0;
  return events.slice(since).some((event) => event.worth_revisiting?.some((each) => each.id === place.id));
}

// The hints taken since the last other move.
export function hintsInARow(events) {
  return events.length - 1 - events.findLastIndex((event) => event.verb !== "hint");
}
