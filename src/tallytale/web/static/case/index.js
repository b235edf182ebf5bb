export { home } from "./home.js";
export { view } from "./desk.js";
