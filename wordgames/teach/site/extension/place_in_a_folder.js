// Where things are under `wordgames start`, whose work is in a folder. It is shipped as place.js.

export const IS_A_SITE = false;
const ROOT = new URL("../../../../", import.meta.url);
const inAnAddress = (path) => path.split("/").map(encodeURIComponent).join("/");

export const HOME = new URL("index.html", import.meta.url).href;
export const addressOf = (path) => `${ROOT}doc/tree/${inAnAddress(path)}`;

async function fetched(address) {
  const response = await fetch(new URL(address, ROOT), { cache: "no-cache" });
  if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
  return response.json();
}

export async function savedNotebooks() {
  const files = (await fetched("api/contents")).content;
  if (files.some((file) => file.path === "new-editions" && file.type === "directory")) {
    files.push(...(await fetched("api/contents/new-editions")).content);
  }
  const read = async (file) => ({ ...file, content: await fetched(`files/${inAnAddress(file.path)}`).catch(() => null) });
  return Promise.all(files.filter((file) => file.type === "notebook").map(read));
}

export const askToKeep = async () => true;
