export async function home() {}
export async function view() {}
