// What this browser keeps of each game: the way back to it, and whatever the server has not been told yet.

const PREFIX = "game:";

export function kept(id) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + id)) ?? {};
  } catch {
    return {};
  }
}

export function keep(id, record) {
  try {
    localStorage.setItem(PREFIX + id, JSON.stringify(record));
  } catch {
    // Storage is full. Every move is still on the server, so play goes on.
  }
}

export function forget(id) {
  localStorage.removeItem(PREFIX + id);
}

export function keptGames() {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length))
    .map((id) => ({ id, ...kept(id).summary }))
    .filter((game) => game.title)
    .sort((one, other) => other.at - one.at);
}
