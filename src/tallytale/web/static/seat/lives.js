// The seats that this browser has played, the latest first. One that it took as the keeper also names its run.

const MOST_KEPT = 30;

export function keptLives() {
  return JSON.parse(localStorage.getItem("lives") ?? "[]");
}

export function keptLife(token) {
  return keptLives().find((each) => each.token === token);
}

export function keepLife(token, details) {
  const others = keptLives().filter((each) => each.token !== token);
  localStorage.setItem(
    "lives",
    JSON.stringify([{ ...keptLife(token), ...details, token }, ...others].slice(0, MOST_KEPT)),
  );
}

export function forgetLives(isMeant) {
  localStorage.setItem("lives", JSON.stringify(keptLives().filter((each) => !isMeant(each))));
}
