// What this browser keeps: the way back to each game and uploaded case, and whatever the server has not been told yet.

const [GAME, UPLOAD] = ["game:", "case:"];

function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key)) ?? {};
  } catch {
    return {};
  }
}

function write(key, record) {
  try {
    localStorage.setItem(key, JSON.stringify(record));
  } catch {
    // Storage is full. Every move is still on the server, so play goes on.
  }
}

function newestFirst(prefix, describe) {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix))
    .map((key) => ({ id: key.slice(prefix.length), ...describe(read(key)) }))
    .filter((each) => each.title)
    .sort((one, other) => other.at - one.at);
}

export function kept(id) {
  return read(GAME + id);
}

export function keep(id, changes) {
  write(GAME + id, { ...kept(id), ...changes });
}

export function forget(id) {
  for (const prefix of [GAME, UPLOAD]) localStorage.removeItem(prefix + id);
}

export function keptGames() {
  return newestFirst(GAME, ({ caseId, summary }) => ({ caseId, ...summary }));
}

// A writer sends one draft after another, and only the latest is wanted.
export function keepUpload({ id, title, language, briefing }) {
  for (const draft of keptUploads()) if (draft.title === title) forget(draft.id);
  write(UPLOAD + id, { title, language, briefing, at: Date.now() });
}

export function keptUploads() {
  return newestFirst(UPLOAD, (upload) => ({ ...upload, isUpload: true }));
}
